// One JavaScript runner serves many gradings. Test code is evaluated anew for each, and the runner is kept only
// if that code left what they share as it found it.
import assert from "node:assert";
import { createRequire, isBuiltin } from "node:module";
import { compileFunction } from "node:vm";

const requireBuiltin = createRequire("/");

/** Evaluates CommonJS code that sees `scope`, and can require `modules` and Node's own. */
export function evaluate(
  filename: string,
  code: string,
  modules: Record<string, unknown>,
  scope: object = {},
): { exports: unknown; returned: unknown } {
  const module = { exports: {} };
  const require = (name: string): unknown => {
    if (Object.hasOwn(modules, name)) return modules[name];
    if (name === "node:test") throw new Error('node:test is not available here. Use "bouts/test" or plain assertions.');
    if (isBuiltin(name)) return requireBuiltin(name);
    throw new Error(`Cannot find module ${name}: packages are not available.`);
  };
  const commonJs = { module, exports: module.exports, require: Object.assign(require, { main: module }) };
  const returned: unknown = compileFunction(code, [], { filename, contextExtensions: [scope, commonJs] })();
  return { exports: module.exports, returned };
}

const SHARED_TYPES = [Object, Array, String, Number, Function, Promise, Map, Set, Date, RegExp, Error];
const SHARED: object[] = [
  globalThis,
  Math,
  JSON,
  console,
  assert,
  assert.strict,
  ...SHARED_TYPES.flatMap((type) => [type, type.prototype]),
];

function sharedState(): unknown[] {
  return SHARED.flatMap((holder) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder))
      // Node turns a lazy global from a getter into a value on first use, so those count by name alone.
      .map(([key, { value }]) => (holder === globalThis && LAZY_GLOBALS.has(key) ? key : value)),
  );
}

const LAZY_GLOBALS = new Set(
  Object.entries(Object.getOwnPropertyDescriptors(globalThis)).flatMap(([key, field]) => ("get" in field ? [key] : [])),
);

/** Returns a check that nothing shared has changed since, and that no timer was left running. */
export function watchRealm(): () => boolean {
  const before = sharedState();
  return () => {
    const now = sharedState();
    const isUnchanged = now.length === before.length && now.every((value, index) => Object.is(value, before[index]));
    return isUnchanged && !process.getActiveResourcesInfo().includes("Timeout");
  };
}
