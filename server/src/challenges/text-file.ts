import { isNode, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { InputError, messageOf } from "../platform/errors.ts";

/** Postgres can store neither a NUL nor half a surrogate pair. */
const UNSTORABLE = /\0|\p{Cs}/u;

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "keys with values",
};

/** A file's text, without a byte-order mark and with LF line ends. */
export function readText(file: string, content: Buffer): string {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(content).replaceAll(/\r\n?/g, "\n");
  } catch {
    throw new InputError(`${file} is not UTF-8 text. Save it as UTF-8.`);
  }
  if (!text.includes("\0")) return text;
  const line = text.slice(0, text.indexOf("\0")).split("\n").length;
  throw new InputError(`${file}:${line}: has a NUL character. Remove it, and save the file as UTF-8.`);
}

/** Reads a YAML file of a known shape. The error has a line for each mistake: where, the key and what was expected. */
export function readYaml<T>(file: string, content: Buffer, schema: z.ZodType<T>): T {
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(file, content), { lineCounter, logLevel: "error" });
  const place = (node: unknown): string =>
    isNode(node) && node.range ? `${file}:${lineCounter.linePos(node.range[0]).line}` : file;

  let value: unknown;
  try {
    if (document.errors[0]) throw document.errors[0];
    value = document.toJS();
  } catch (error) {
    throw new InputError(`${file} is not valid YAML: ${messageOf(error).trimEnd()}`);
  }
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value !== "string" || !UNSTORABLE.test(node.value)) return;
      throw new InputError(`${place(node)}: has a NUL character or broken Unicode. Remove it.`);
    },
  });
  return readShape(value, schema, (path) => place(document.getIn(path, true)));
}

/** Checks a value from a user's file. `place` says where in the file a key is. */
export function readShape<T>(value: unknown, schema: z.ZodType<T>, place: (path: PropertyKey[]) => string): T {
  const result = schema.safeParse(value, { error: expectation });
  if (result.success) return result.data;
  const mistakes = result.error.issues.flatMap((issue) => {
    const paths = issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
    return paths.map((path) => [place(path), z.core.toDotPath(path), issue.message].filter(Boolean).join(": "));
  });
  throw new InputError(mistakes.join("\n"));
}

function expectation(issue: z.core.$ZodRawIssue): string | undefined {
  const found = issue.input === undefined ? "but it is missing" : `found ${describe(issue.input)}`;
  switch (issue.code) {
    case "invalid_type":
      return `expected ${KINDS[issue.expected] ?? issue.expected}, ${found}`;
    case "invalid_value":
      return `expected one of ${issue.values.join(", ")}; ${found}`;
    case "too_small":
      return issue.origin === "string" || issue.origin === "array" ? "must not be empty" : undefined;
    case "unrecognized_keys":
      return issue.inst instanceof z.ZodObject
        ? `unknown key; expected one of ${Object.keys(issue.inst.shape).join(", ")}`
        : undefined;
    default:
      return undefined;
  }
}

function describe(value: unknown): string {
  if (value === null) return "nothing";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "keys with values";
  return JSON.stringify(value).slice(0, 80);
}
