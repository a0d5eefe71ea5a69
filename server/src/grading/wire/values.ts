// Values as JSON. Strings, booleans, null, ordinary numbers and plain objects stand for themselves, and everything
// else is an array that starts with a tag. Decoding builds data only, so no value can bring behaviour with it.
import { types } from "node:util";

export type Wire = null | boolean | number | string | Wire[] | { [key: string]: Wire };

const MAX_DEPTH = 200;

export class Tuple extends Array<unknown> {
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }
}

export class Float {
  readonly value: number;

  constructor(value: number) {
    this.value = value;
  }
}

export class Kwargs {
  readonly named: Record<string, unknown>;

  constructor(named: Record<string, unknown>) {
    this.named = named;
  }
}

/** Gives the wire form of an object that crosses by reference, and `undefined` for one that is copied. */
export type Refer = (value: object) => Wire | undefined;

/** Finds the object behind the parts of a `ref`. */
export type Resolve = (parts: unknown[]) => unknown;

const STANDARD_ERRORS = new Map<string, ErrorConstructor>(
  [TypeError, RangeError, SyntaxError, ReferenceError, EvalError, URIError].map((type) => [type.name, type]),
);

const lineages = new WeakMap<Error, string[]>();

/** The names of the classes that a decoded error had in the sandbox, nearest first. */
export function lineageOf(error: Error): string[] {
  return lineages.get(error) ?? [];
}

export function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

export function classNamesOf(value: object): string[] {
  const prototype = Reflect.getPrototypeOf(value);
  return prototype === null ? [] : [prototype.constructor?.name ?? "", ...classNamesOf(prototype)];
}

function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new RangeError(`A value is nested more than ${MAX_DEPTH} deep, or contains itself.`);
}

export function encode(value: unknown, refer: Refer, depth = 0): Wire {
  switch (typeof value) {
    case "string":
    case "boolean":
      return value;
    case "number":
      return Number.isFinite(value) && !Object.is(value, -0) ? value : encodeFloat(value);
    case "bigint":
      return ["int", value.toString(16)];
    case "undefined":
      return ["undefined"];
    default:
      if (isObject(value)) return refer(value) ?? encodeObject(value, refer, depth);
      return value === null ? null : ["opaque", "symbol"];
  }
}

function encodeFloat(value: number): Wire {
  return ["float", Object.is(value, -0) ? "-0" : String(value)];
}

function encodeObject(value: object, refer: Refer, depth: number): Wire {
  checkDepth(depth);
  const inner = (item: unknown): Wire => encode(item, refer, depth + 1);
  if (Reflect.getPrototypeOf(value) === Object.prototype) return mapFields(value, inner);
  if (Array.isArray(value)) return [value instanceof Tuple ? "tuple" : "list", [...value].map(inner)];
  if (typeof value === "function") return ["opaque", "function"];
  if (value instanceof Float) return encodeFloat(value.value);
  if (value instanceof Set) return ["set", Array.from(value, inner)];
  if (value instanceof Map) return ["map", Array.from(value, ([key, item]) => [inner(key), inner(item)])];
  if (value instanceof Date) return ["date", inner(value.getTime())];
  if (value instanceof RegExp) return ["regexp", value.source, value.flags];
  if (value instanceof Uint8Array) {
    return [Buffer.isBuffer(value) ? "buffer" : "bytes", Buffer.from(value).toString("base64")];
  }
  if (ArrayBuffer.isView(value) && types.isTypedArray(value)) return ["list", Object.values(value).map(inner)];
  const fields = mapFields(value, inner);
  if (value instanceof Error) return ["error", inner(value.name), inner(value.message), fields, classNamesOf(value)];
  return fields;
}

function mapFields<Mapped>(source: object, map: (item: unknown) => Mapped): Record<string, Mapped> {
  const fields: Record<string, Mapped> = {};
  for (const key of Object.keys(source)) {
    const item = map(Reflect.get(source, key));
    // Assigning is far quicker, but would heed what is inherited, such as the setter of `__proto__`.
    if (key in fields) defineField(fields, key, item);
    else fields[key] = item;
  }
  return fields;
}

/** Throws on anything that `encode`, here or in Python, wouldn't have written. */
export function decode(wire: unknown, resolve: Resolve, depth = 0): unknown {
  if (!isObject(wire)) return wire;
  checkDepth(depth);
  const inner = (item: unknown): unknown => decode(item, resolve, depth + 1);
  if (!Array.isArray(wire)) return mapFields(wire, inner);
  const [tag, first, second]: unknown[] = wire;
  switch (tag) {
    case "list":
      return list(first).map(inner);
    case "tuple":
      return Tuple.from(list(first), inner);
    case "set":
    case "frozenset":
      return new Set(list(first).map(inner));
    case "map":
      return new Map(list(first).map((pair) => [inner(list(pair)[0]), inner(list(pair)[1])]));
    case "undefined":
      return undefined;
    case "float":
      return Number(text(first));
    case "int":
      return text(first).startsWith("-") ? -BigInt(`0x${text(first).slice(1)}`) : BigInt(`0x${text(first)}`);
    case "bytes":
    case "bytearray":
      return new Uint8Array(Buffer.from(text(first), "base64"));
    case "buffer":
      return Buffer.from(text(first), "base64");
    case "date":
      return new Date(Number(inner(first)));
    case "regexp":
      return new RegExp(text(first), text(second));
    case "text":
      return text(first);
    case "opaque":
      return Symbol(text(first));
    case "error":
      return rebuildError(String(first), String(second), inner(wire[3]), list(wire[4]).map(text));
    case "ref":
      return resolve(wire.slice(1));
    default:
      throw new TypeError("A value has an unknown tag.");
  }
}

function rebuildError(name: string, message: string, fields: unknown, lineage: string[]): Error {
  const type = lineage.map((ancestor) => STANDARD_ERRORS.get(ancestor)).find(Boolean) ?? Error;
  const error = new type(message);
  Object.defineProperty(error, "name", { value: name, writable: true, configurable: true });
  for (const [key, value] of Object.entries(fields ?? {})) defineField(error, key, value);
  lineages.set(error, lineage);
  return error;
}

/** Unlike an assignment, this runs no setter, such as that of `__proto__`. */
export function defineField(target: object, key: string, value: unknown): void {
  Object.defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });
}

export function list(wire: unknown): unknown[] {
  if (!Array.isArray(wire)) throw new TypeError("A value has something else where a list belongs.");
  return wire;
}

function text(wire: unknown): string {
  if (typeof wire !== "string") throw new TypeError("A value has something else where text belongs.");
  return wire;
}
