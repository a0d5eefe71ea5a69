// Which parts of a JavaScript suite assert, and how to keep the suite's own harness from swallowing their failures.
import type { AnyNode } from "acorn";
import {
  applyEdits,
  declarationsOf,
  type Edit,
  type FunctionNode,
  isFunction,
  namesIn,
  nodesIn,
  parseScript,
} from "./syntax.ts";
import { STEPS } from "./wire/messages.ts";

const WATCH = `${STEPS}.reach(); try {`;
const REPORT = `\n} catch (e) { ${STEPS}.fail(e); throw e }`;

export function isImport(value: AnyNode | null | undefined): boolean {
  return value ? namesIn(value).some((name) => /^require(_\w+)?$/.test(name)) : false;
}

/** What a call's callee ends in: `exit` for `process.exit(1)`. */
function calledName(node: AnyNode): string | undefined {
  return node.type === "CallExpression" ? namesIn(node.callee).at(-1) : undefined;
}

/** `process.on(...)`, which is no case, although its callback may set an exit code. */
export function isListener(statement: AnyNode): boolean {
  if (statement.type !== "ExpressionStatement" || statement.expression.type !== "CallExpression") return false;
  return /process.*,(on|once)$/.test(namesIn(statement.expression.callee).join());
}

function isFalsy(node: AnyNode | undefined): boolean {
  return node === undefined || (node.type === "Literal" && !node.value);
}

function setsExitCode(node: AnyNode): boolean {
  if (node.type === "AssignmentExpression") return namesIn(node.left).at(-1) === "exitCode" && !isFalsy(node.right);
  const isExit = node.type === "CallExpression" && calledName(node) === "exit";
  return isExit && namesIn(node.callee).join().includes("process") && !isFalsy(node.arguments[0]);
}

/** `throw`, `assert.fail()` or `assert(false)`. */
function alwaysFails(statement: AnyNode): boolean {
  if (statement.type !== "ExpressionStatement") return statement.type === "ThrowStatement";
  const { expression: call } = statement;
  return (
    call.type === "CallExpression" &&
    (calledName(call) === "fail" || (call.arguments.length > 0 && isFalsy(call.arguments[0])))
  );
}

/** The functions among the arguments of each call that `isWanted`. */
function callbacksIn(root: AnyNode, isWanted: (callee: AnyNode) => boolean): AnyNode[] {
  return nodesIn(root).flatMap((node) =>
    node.type === "CallExpression" && isWanted(node.callee) ? node.arguments.filter(isFunction) : [],
  );
}

export class Assertions {
  /** The script's names for `node:assert`, and for whatever holds a function that asserts. */
  readonly #names = new Set<string>();

  learnNames(statements: AnyNode[], code: string): void {
    for (const [name, value] of statements.flatMap(declarationsOf)) {
      if (!value) continue;
      const importsAssert =
        isImport(value) && (code.slice(value.start, value.end).includes("assert") || this.areIn(value));
      if (importsAssert || this.areDeferredIn(value)) this.#names.add(name);
    }
  }

  areIn(root: AnyNode): boolean {
    return nodesIn(root).some((node) => this.#isAssertion(node));
  }

  /** Whether it has assertions, but only in functions that it may never call. Those for `forEach` and `map` are loops. */
  areDeferredIn(root: AnyNode): boolean {
    const loops = callbacksIn(root, (callee) => /^(forEach|map)$/.test(namesIn(callee).at(-1) ?? ""));
    const nodes = nodesIn(root);
    const deferred = new Set(nodes.filter((node) => isFunction(node) && !loops.includes(node)).flatMap(nodesIn));
    const assertions = nodes.filter((node) => this.#isAssertion(node));
    return assertions.length > 0 && assertions.every((node) => deferred.has(node));
  }

  /** Makes an error that cuts assertions short fail the running case, even if the script catches it. */
  watch(path: string, code: string): string {
    const program = parseScript(path, code, true);
    const meantToThrow = callbacksIn(program, (callee) => /^(throws|rejects)$/.test(namesIn(callee).at(-1) ?? ""));
    const callbacks = callbacksIn(program, () => true);
    // A named function that only throws may be a helper whose errors the suite expects.
    const isTest = (node: FunctionNode): boolean =>
      !meantToThrow.includes(node) &&
      nodesIn(node.body).some(
        (inner) => this.#isAssertion(inner) && (inner.type !== "ThrowStatement" || callbacks.includes(node)),
      );
    const edits = nodesIn(program).flatMap((node): Edit[] => {
      if (isFunction(node) && isTest(node)) {
        const { start, end, type } = node.body;
        if (type === "BlockStatement") return around(start + 1, end - 1, WATCH, REPORT);
        return around(start, end, `{ ${WATCH} return ${node.async ? "await (" : "("}`, `)${REPORT} }`);
      }
      if (node.type !== "TryStatement" || !node.handler || namesIn(node.handler).includes(STEPS)) return [];
      const last = node.block.body.at(-1);
      if (!last || !this.areIn(node.block)) return [];
      // What comes before `assert.fail()` in a `try` is meant to throw.
      return around(alwaysFails(last) ? last.start : node.block.start + 1, last.end, `;${WATCH}`, REPORT);
    });
    return applyEdits(code, edits);
  }

  #isAssertion(node: AnyNode): boolean {
    if (node.type === "ThrowStatement" || setsExitCode(node)) return true;
    const named = node.type === "MemberExpression" ? node.property : node;
    return named.type === "Identifier" && (named.name.startsWith("assert") || this.#names.has(named.name));
  }
}

function around(start: number, end: number, before: string, after: string): Edit[] {
  return [
    { start, end: start, text: before },
    { start: end, end, text: after },
  ];
}
