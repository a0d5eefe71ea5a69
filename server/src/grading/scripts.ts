// Prepares the two scripts behind an existing JavaScript suite: the suite itself, and the reference.
import { type AnyNode, type BlockStatement, parse, type Program } from "acorn";
import { full } from "acorn-walk";
import { InputError, messageOf } from "../platform/errors.ts";
import { type Step, STEPS } from "./wire/messages.ts";

function parseScript(path: string, code: string): Program {
  try {
    return parse(code, { ecmaVersion: "latest", allowAwaitOutsideFunction: true });
  } catch (error) {
    throw new InputError(`${path} doesn't compile: ${messageOf(error)}`);
  }
}

function nodesIn(root: AnyNode): AnyNode[] {
  const nodes: AnyNode[] = [];
  full(root, (node) => nodes.push(node));
  return nodes;
}

function namesIn(root: AnyNode): string[] {
  return nodesIn(root).flatMap((node) => {
    if (node.type === "Identifier") return [node.name];
    return node.type === "MemberExpression" && node.property.type === "Identifier" ? [node.property.name] : [];
  });
}

/** The names that a statement declares, each with its value's node. */
function declarationsOf(statement: AnyNode): [string, AnyNode | null | undefined][] {
  if (statement.type === "FunctionDeclaration" || statement.type === "ClassDeclaration") {
    return statement.id ? [[statement.id.name, statement]] : [];
  }
  if (statement.type !== "VariableDeclaration") return [];
  return statement.declarations.flatMap(({ id, init }) =>
    namesIn(id).map((name): [string, typeof init] => [name, init]),
  );
}

function isFunction(node: AnyNode | null | undefined): node is Extract<AnyNode, { params: unknown }> {
  return node !== null && node !== undefined && "params" in node;
}

/** The block that a statement runs once and to its end: that of a plain function which nothing else calls. */
function blockRunBy(
  statement: AnyNode,
  calledOnce: Map<string, AnyNode | null | undefined>,
): BlockStatement | undefined {
  if (statement.type !== "ExpressionStatement" || statement.expression.type !== "CallExpression") return undefined;
  const { callee } = statement.expression;
  const target = callee.type === "Identifier" ? calledOnce.get(callee.name) : callee;
  return isFunction(target) && !target.async && target.body.type === "BlockStatement" ? target.body : undefined;
}

/** Adds a call for each test function that the suite defines and forgets to call. */
function withForgottenCalls(path: string, code: string): string {
  const program = parseScript(path, code);
  const names = namesIn(program);
  const forgotten = program.body
    .flatMap(declarationsOf)
    .filter(([name, value]) => /^(test|check)/i.test(name) && isFunction(value) && value.params.length === 0)
    .filter(([name]) => names.indexOf(name) === names.lastIndexOf(name));
  return code + forgotten.map(([name]) => `\n;${name}();`).join("");
}

/** Guards each statement, so that one that fails or has hung before doesn't stop the rest. */
export function splitIntoSteps(path: string, text: string): { code: string; steps: Step[] } {
  const code = withForgottenCalls(path, text);
  const program = parseScript(path, code);
  const names = namesIn(program);
  const calledOnce = new Map(
    program.body.flatMap(declarationsOf).filter(([name]) => names.filter((other) => other === name).length === 2),
  );
  const asserting = new Set<string>();
  const asserts = (node: AnyNode): boolean =>
    nodesIn(node).some(({ type }) => type === "ThrowStatement") ||
    namesIn(node).some((name) => name.startsWith("assert") || asserting.has(name));
  const assertions: boolean[] = [];
  const edits: { start: number; end: number; text: string }[] = [];

  function isImport(value: AnyNode | null | undefined): boolean {
    return value ? namesIn(value).includes("require") : false;
  }

  function guard(statements: AnyNode[], mayAwait: boolean): void {
    for (const [name, value] of statements.flatMap(declarationsOf)) {
      const importsAssert = value && isImport(value) && code.slice(value.start, value.end).includes("assert");
      if (importsAssert || (isFunction(value) && asserts(value))) asserting.add(name);
    }
    for (const statement of statements) {
      const defines = declarationsOf(statement).some(([, value]) => isFunction(value) || isImport(value));
      if (defines || "directive" in statement || /^(Class|Empty)/.test(statement.type)) continue;
      const block = mayAwait ? blockRunBy(statement, calledOnce) : undefined;
      if (block && asserts(block)) guard(block.body, false);
      else guardOne(statement, mayAwait);
    }
  }

  function guardOne(statement: AnyNode, mayAwait: boolean): void {
    const { start, end, type } = statement;
    let body = code.slice(start, end);
    // A `var` outlives the guard's block.
    if (type === "VariableDeclaration") body = body.replace(/^(const|let)/, "var");
    if (type === "ExpressionStatement" && mayAwait) body = `await (${body.replace(/;$/, "")})`;
    const step = assertions.push(asserts(statement)) - 1;
    edits.push({ start, end, text: `;if (${STEPS}.enter(${step})) try { ${body} } catch (e) { ${STEPS}.fail(e) }` });
  }

  guard(program.body, true);
  const guarded = edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), code);
  return { code: `return (async () => {${guarded}\n})();`, steps: nameSteps(assertions) };
}

/** A statement that doesn't assert belongs to the next one that does, or else to the last. */
function nameSteps(assertions: boolean[]): Step[] {
  const total = assertions.filter(Boolean).length;
  let seen = 0;
  return assertions.map((asserts) => {
    const test = total === 0 ? "" : `case_${Math.min(seen + 1, total)}`;
    if (asserts) seen += 1;
    return { test, asserts };
  });
}

/** Makes the script return its top-level names, and lists the names that it gives to members. */
export function openReference(path: string, code: string): { reference: string; methods: string[] } {
  const program = parseScript(path, code);
  const names = program.body.flatMap(declarationsOf).map(([name]) => name);
  const methods = nodesIn(program).flatMap((node) => {
    if ("key" in node && node.key.type === "Identifier") return [node.key.name];
    return node.type === "AssignmentExpression" && node.left.type === "MemberExpression" ? namesIn(node.left) : [];
  });
  return { reference: `${code}\n;return { ${names.join(", ")} };`, methods };
}
