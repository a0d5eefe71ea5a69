// Reading and editing JavaScript source.
import { type AnyNode, parse, type Program } from "acorn";
import { full } from "acorn-walk";
import { InputError, messageOf } from "../platform/errors.ts";

export type FunctionNode = Extract<AnyNode, { params: unknown }>;

export interface Edit {
  start: number;
  end: number;
  text: string;
}

export function parseScript(path: string, code: string, preserveParens = false): Program {
  try {
    return parse(code, {
      ecmaVersion: "latest",
      allowAwaitOutsideFunction: true,
      allowImportExportEverywhere: true,
      preserveParens,
    });
  } catch (error) {
    throw new InputError(`${path} doesn't compile: ${messageOf(error)}`);
  }
}

export function nodesIn(root: AnyNode): AnyNode[] {
  const nodes: AnyNode[] = [];
  full(root, (node) => nodes.push(node));
  return nodes;
}

export function namesIn(root: AnyNode): string[] {
  return nodesIn(root).flatMap((node) => {
    if (node.type === "Identifier") return [node.name];
    return node.type === "MemberExpression" && node.property.type === "Identifier" ? [node.property.name] : [];
  });
}

/** The names that a statement declares, each with its value's node. */
export function declarationsOf(statement: AnyNode): [string, AnyNode | null | undefined][] {
  if (statement.type === "FunctionDeclaration" || statement.type === "ClassDeclaration") {
    return statement.id ? [[statement.id.name, statement]] : [];
  }
  if (statement.type !== "VariableDeclaration") return [];
  return statement.declarations.flatMap(({ id, init }) =>
    namesIn(id).map((name): [string, typeof init] => [name, init]),
  );
}

export function isFunction(node: AnyNode | null | undefined): node is FunctionNode {
  return node !== null && node !== undefined && "params" in node;
}

/** Edits must not overlap. Those at one place keep their order. */
export function applyEdits(code: string, edits: Edit[]): string {
  const sorted = edits.toSorted((a, b) => a.start - b.start);
  const edited = sorted.map(({ start, text }, index) => code.slice(sorted[index - 1]?.end ?? 0, start) + text);
  return edited.join("") + code.slice(sorted.at(-1)?.end ?? 0);
}
