import { messageOf } from "../../platform/errors.ts";
import { type Call, type Handle, ITERATOR, PROGRAMS, type Reply } from "../wire/messages.ts";
import { classNamesOf, decode, encode, isObject, type Wire } from "../wire/values.ts";
import type { Loaded } from "./modules.ts";

const DATA_TYPES = [Array, Set, Map, Date, RegExp, Uint8Array, Error];

const kept = new Map<unknown, unknown>();
const handles = new Map<unknown, Handle>();

export function keepModule(key: string, { exports }: Loaded): void {
  kept.set(key, exports);
}

function keep(value: unknown): Wire {
  const handle = handles.get(value) ?? handles.size;
  handles.set(value, handle);
  kept.set(handle, value);
  return ["ref", handle, typeof value, isObject(value) ? classNamesOf(value) : []];
}

function isData(value: object): boolean {
  if (DATA_TYPES.some((type) => value instanceof type) || ArrayBuffer.isView(value)) return true;
  const prototype = Reflect.getPrototypeOf(value);
  const isPlain = prototype === Object.prototype || prototype === null;
  return isPlain && !Object.values(value).some((field) => typeof field === "function");
}

const copyAll = (): undefined => undefined;
const keepAllButData = (value: object): Wire | undefined => (isData(value) ? undefined : keep(value));

function isConstructor(target: Function): boolean {
  if (target.prototype === undefined) return false;
  return /^[A-Z]/.test(target.name) || Function.prototype.toString.call(target).startsWith("class");
}

function perform({ op, on, name, result }: Call, args: unknown[]): unknown {
  const holder = Object(kept.get(on));
  if (op === "keys") return Object.keys(holder);
  if (op === "set") return Reflect.set(holder, name ?? "", args[0]);
  let target: unknown = holder;
  if (name !== undefined)
    target = name === "default" ? (holder.default ?? holder) : holder[name === ITERATOR ? Symbol.iterator : name];
  if (op === "get") return target;
  if (typeof target !== "function") throw new TypeError(`${name} is not a function`);
  const constructs = op === "create" && (result === "live" || isConstructor(target));
  return constructs ? Reflect.construct(target, args) : Reflect.apply(target, holder, args);
}

export async function answer(call: Call): Promise<Reply> {
  if (call.on === PROGRAMS) kept.set(PROGRAMS, await import("./programs.ts"));
  const args = (call.args ?? []).map((wire) => decode(wire, ([handle]) => kept.get(handle)));
  const reply: Reply = {};
  let outcome: unknown;
  let threw = false;
  try {
    outcome = perform(call, args);
    if (isObject(outcome) && typeof Reflect.get(outcome, "then") === "function") {
      reply.promised = true;
      outcome = await Promise.resolve(outcome);
    }
  } catch (error) {
    outcome = error;
    threw = true;
  }
  try {
    const refer = call.result === "live" ? keepAllButData : copyAll;
    if (threw) reply.thrown = encode(outcome, refer);
    else reply.value = call.result === "keep" ? keep(outcome) : encode(outcome, refer);
    if (call.observe) reply.args = args.map((arg) => encode(arg, refer));
    if (call.observe && isObject(outcome) && args.includes(outcome)) reply.sameAs = args.indexOf(outcome);
    return reply;
  } catch (error) {
    return { refused: messageOf(error) };
  }
}
