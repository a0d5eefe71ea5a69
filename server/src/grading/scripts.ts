// Prepares the two scripts behind an existing JavaScript suite: the suite itself, and the reference.
import type { AnyNode, BlockStatement } from "acorn";
import { Assertions, isImport, isListener } from "./assertions.ts";
import { applyEdits, declarationsOf, type Edit, isFunction, namesIn, nodesIn, parseScript } from "./syntax.ts";
import { STEPS } from "./wire/messages.ts";

const BODY = "boutsBody";

/** Moves all but the imports into an async function. */
export function wrapBody(path: string, text: string): string {
  const code = text.replace(/^#!/, "//");
  const imports = parseScript(path, code).body.filter(({ type }) => type === "ImportDeclaration");
  const body = applyEdits(
    code,
    imports.map(({ start, end }) => ({ start, end, text: ";" })),
  );
  return `${imports.map(({ start, end }) => `${code.slice(start, end)};`).join("")}async function ${BODY}() {${body}\n}`;
}

/** Undoes `wrapBody`, in whatever the code has been compiled to. */
export function unwrapBody(path: string, code: string): string {
  const edits = parseScript(path, code).body.flatMap((node) =>
    node.type === "FunctionDeclaration" && node.id.name === BODY
      ? [{ start: node.start, end: node.end, text: code.slice(node.body.start + 1, node.body.end - 1) }]
      : [],
  );
  return applyEdits(code, edits);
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
export function splitIntoSteps(path: string, text: string): { code: string; steps: string[] } {
  const code = withForgottenCalls(path, text);
  const program = parseScript(path, code);
  const names = namesIn(program);
  const calledOnce = new Map(
    program.body.flatMap(declarationsOf).filter(([name]) => names.filter((other) => other === name).length === 2),
  );
  const assertions = new Assertions();
  const isCase: boolean[] = [];
  const edits: Edit[] = [];

  function guard(statements: AnyNode[], mayAwait: boolean): void {
    assertions.learnNames(statements, code);
    for (const statement of statements) {
      const defines = declarationsOf(statement).some(([, value]) => isFunction(value) || isImport(value));
      if (defines || isListener(statement) || "directive" in statement || /^(Class|Empty)/.test(statement.type))
        continue;
      const block = mayAwait ? blockRunBy(statement, calledOnce) : undefined;
      if (block && assertions.areIn(block)) guard(block.body, false);
      else guardOne(statement, mayAwait);
    }
  }

  function guardOne(statement: AnyNode, mayAwait: boolean): void {
    const { start, end, type } = statement;
    let body = code.slice(start, end);
    // A table of tests asserts where it is used.
    const isTable = declarationsOf(statement).some(([, value]) => value && assertions.areDeferredIn(value));
    const asserts = !isTable && assertions.areIn(statement);
    // A `var` outlives the guard's block.
    if (type === "VariableDeclaration") body = body.replace(/^(const|let)/, "var");
    if (type === "ExpressionStatement" && mayAwait) body = `await (${body.replace(/;$/, "")})`;
    if (asserts && assertions.areDeferredIn(statement)) body += `;${STEPS}.confirm()`;
    const step = isCase.push(asserts) - 1;
    edits.push({ start, end, text: `;if (${STEPS}.enter(${step})) try { ${body} } catch (e) { ${STEPS}.fail(e) }` });
  }

  guard(program.body, true);
  const guarded = assertions.watch(path, applyEdits(code, edits));
  return { code: `return (async () => {${guarded}\n})();`, steps: nameSteps(isCase) };
}

/** A statement that doesn't assert belongs to the next one that does, or else to the last. */
function nameSteps(isCase: boolean[]): string[] {
  const total = isCase.filter(Boolean).length;
  let seen = 0;
  return isCase.map((asserts) => {
    const test = total === 0 ? "" : `case_${Math.min(seen + 1, total)}`;
    if (asserts) seen += 1;
    return test;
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
