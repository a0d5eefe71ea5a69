// One JavaScript runner serves many gradings. Test code is evaluated anew for each, and the runner is kept only
// if that code left what they share as it found it.
import assert from "node:assert";
import { createRequire, isBuiltin } from "node:module";
import { compileFunction } from "node:vm";
import { LRUCache } from "lru-cache";

const requireBuiltin = createRequire("/");

/** Only the compiled form is kept. Each run gives it a new `module`, and its top level starts afresh. */
const compiled = new LRUCache<string, { run: Function; commonJs: object }>({
  maxSize: 4 * 1024 * 1024,
  sizeCalculation: (_, key) => key.length,
});

function compile(filename: string, code: string, scope: object | undefined): { run: Function; commonJs: object } {
  const key = `${filename}\n${code}`;
  const known = scope ? undefined : compiled.get(key);
  if (known) return known;
  const commonJs = {};
  const made = { commonJs, run: compileFunction(code, [], { filename, contextExtensions: [scope ?? {}, commonJs] }) };
  if (!scope) compiled.set(key, made);
  return made;
}

/** Evaluates CommonJS code that sees `scope`, and can require `modules` and Node's own. */
export function evaluate(
  filename: string,
  code: string,
  modules: Record<string, unknown>,
  scope?: object,
): { exports: unknown; returned: unknown } {
  const module = { exports: {} };
  const require = (name: string): unknown => {
    if (Object.hasOwn(modules, name)) return modules[name];
    if (name === "node:test") throw new Error('node:test is not available here. Use "bouts/test" or plain assertions.');
    if (isBuiltin(name)) return requireBuiltin(name);
    throw new Error(`Cannot find module ${name}: packages are not available.`);
  };
  const { run, commonJs } = compile(filename, code, scope);
  Object.assign(commonJs, { module, exports: module.exports, require: Object.assign(require, { main: module }) });
  const returned: unknown = run();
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
  const state: unknown[] = [];
  for (const holder of SHARED) {
    for (const key of Object.getOwnPropertyNames(holder)) {
      // Node turns a lazy global from a getter into a value on first use, so those count by name alone.
      const isLazy = holder === globalThis && LAZY_GLOBALS.has(key);
      state.push(isLazy ? key : Object.getOwnPropertyDescriptor(holder, key)?.value);
    }
  }
  return state;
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
