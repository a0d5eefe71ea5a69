import { readFileSync } from "node:fs";
import { Ajv2020, type SchemaObject, type ValidateFunction } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import type { Operation } from "../../../generated/operations.ts";
import { packageFile } from "../platform/package-files.ts";

/** A row of any version's operation table. */
export type Route = Omit<Operation, "id"> & { id: string };

type Compile = (schema: SchemaObject) => ValidateFunction;

/** One major version's OpenAPI file, and the means to check values against its models. */
export interface Contract {
  version: string;
  file: Buffer;
  /** An older version shares the newest one's handlers, so its reply checks drop the fields that it doesn't know. */
  isOlder: boolean;
  compileRequestSchema: Compile;
  compileReplySchema: Compile;
}

/** Postgres stores neither NUL nor half of a surrogate pair as text. */
const UNSTORABLE = /[\0\p{Cs}]/u;

/**
 * The published schemas are open, so that clients survive additions. The server's own copies are sealed: an
 * unknown field in a request is refused, and an undeclared one in a reply can't leak.
 */
function sealed(schema: SchemaObject, plainText: boolean): SchemaObject {
  const copy = { ...schema };
  const seal = (inner: SchemaObject): SchemaObject => sealed(inner, plainText);
  if (copy.$ref) copy.$ref = copy.$ref.split("/").at(-1);
  if (copy.items) copy.items = seal(copy.items);
  for (const keyword of ["allOf", "anyOf", "oneOf"]) copy[keyword] &&= copy[keyword].map(seal);
  copy.properties &&= Object.fromEntries(
    Object.entries<SchemaObject>(copy.properties).map(([name, property]) => [name, seal(property)]),
  );
  if (copy.type === "object") {
    const others = copy.additionalProperties ?? copy.unevaluatedProperties ?? false;
    copy.additionalProperties = typeof others === "object" ? seal(others) : others;
    delete copy.unevaluatedProperties;
  }
  if (copy.type === "string" && plainText && !copy["x-any-text"]) copy.plainText = true;
  return copy;
}

function compiler(models: Record<string, SchemaObject>, direction: "request" | "reply" | "older reply"): Compile {
  const isRequest = direction === "request";
  const ajv = new Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    unevaluated: false,
    // An operation's first request waits for its checks to compile, and these two halve that.
    inlineRefs: false,
    code: { optimize: false },
    useDefaults: isRequest,
    verbose: isRequest,
    removeAdditional: direction === "older reply",
  });
  addFormats.default(ajv, { mode: "fast" });
  ajv.addKeyword({
    keyword: "plainText",
    type: "string",
    schema: false,
    errors: false,
    validate: (text: string) => !UNSTORABLE.test(text),
    error: { message: "contains a NUL character or broken Unicode" },
  });
  for (const [name, model] of Object.entries(models)) ajv.addSchema(sealed(model, isRequest), name);
  return (schema) => ajv.compile(sealed(schema, isRequest));
}

export function readContract(path: string, { isOlder }: Pick<Contract, "isOlder">): Contract {
  const file = readFileSync(packageFile(path));
  const { info, components } = JSON.parse(file.toString());
  return {
    version: info.version,
    file,
    isOlder,
    compileRequestSchema: compiler(components.schemas, "request"),
    compileReplySchema: compiler(components.schemas, isOlder ? "older reply" : "reply"),
  };
}

export const newestContract: Contract = readContract("generated/openapi.json", { isOlder: false });
