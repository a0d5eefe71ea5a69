// Objects that forward to the submission, and wait for its answer, so that a suite can stay synchronous.
import { type Call, type Handle, ITERATOR } from "../wire/messages.ts";
import { defineField, encode, isObject, lineageOf, list, type Resolve, type Wire } from "../wire/values.ts";
import type { Answer } from "./replies.ts";

export type Exchange = (call: Call, resolve: Resolve) => Answer;

export interface StandInOptions {
  exchange: Exchange;
  /** Fails the running test, whatever it does next. */
  fail: (error: Error) => void;
  reference: Record<string, unknown>;
  /** No other can be called on the submission's objects, so a fake can't be asked if it `includes` the answer. */
  methods: string[];
  protectsArguments?: boolean;
}

const ITERATOR_METHODS = [ITERATOR, "next", "return"];
/** JavaScript calls these of its own accord if they are there. */
const HOOKS = ["toJSON", "valueOf"];

interface Address {
  on: Handle;
  name?: string;
}

/** Gives an argument the contents that the call left it with. */
function overwrite(target: unknown, source: unknown): unknown {
  if (!isObject(target) || !isObject(source) || target === source || target.constructor !== source.constructor) {
    return source;
  }
  if (target instanceof Set && source instanceof Set) {
    target.clear();
    for (const item of source) target.add(item);
  } else if (target instanceof Map && source instanceof Map) {
    target.clear();
    for (const [key, item] of source) target.set(key, item);
  } else if (Array.isArray(target) && Array.isArray(source)) {
    source.forEach((item, index) => (target[index] = item));
    target.length = source.length;
  } else {
    for (const key of Object.keys(target)) if (!Object.hasOwn(source, key)) Reflect.deleteProperty(target, key);
    for (const [key, item] of Object.entries(source)) {
      defineField(target, key, overwrite(Object.getOwnPropertyDescriptor(target, key)?.value, item));
    }
  }
  return target;
}

export class StandIn {
  readonly #options: StandInOptions;
  readonly #remotes = new Map<number, object>();
  readonly #known = new WeakMap<object, { address: Address; lineage: unknown[] }>();

  constructor(options: StandInOptions) {
    this.#options = options;
  }

  entryPoint(module: string, name: string): unknown {
    const original = this.#options.reference[name];
    if (!isObject(original))
      throw new TypeError(`The entry point ${name} is no function, class or object in the reference.`);
    if (typeof original === "function" && original.prototype instanceof Error) return original;
    return this.#proxy({ on: module, name }, typeof original === "function", []);
  }

  readonly #resolve: Resolve = ([handle, type, lineage]) => {
    const on = Number(handle);
    const remote = this.#remotes.get(on) ?? this.#proxy({ on }, type === "function", list(lineage));
    this.#remotes.set(on, remote);
    return remote;
  };

  readonly #refer = (value: object): Wire | undefined => {
    const address = this.#known.get(value)?.address;
    if (address) return ["ref", this.#handleOf(address)];
    if (typeof value === "function") this.#refuse("A function can't be sent to the submission.");
    return undefined;
  };

  /** Fails the test outright, so that the suite can't take this error for one that it expects of the code. */
  #refuse(reason: string): never {
    const error = new TypeError(reason);
    this.#options.fail(error);
    throw error;
  }

  #refuseMethod(name: string): never {
    this.#refuse(`The reference has no method ${name}.`);
  }

  /** A function in a field of copied data, such as an error, is held to the same rule as a method. */
  #refuseIfPlanted(remote: object, holder: unknown): void {
    if (!isObject(holder) || Array.isArray(holder) || this.#known.has(holder)) return;
    for (const [name, field] of Object.entries(holder)) {
      if (field === remote && !this.#options.methods.includes(name)) this.#refuseMethod(name);
    }
  }

  #handleOf(address: Address): Handle {
    if (address.name === undefined) return address.on;
    return this.#known.get(Object(this.#ask({ op: "get", ...address })))?.address.on ?? address.on;
  }

  #ask(call: Call, args: unknown[] = []): unknown {
    const sent = args.map((arg) => encode(arg, this.#refer));
    const observe = !this.#options.protectsArguments && args.some(isObject);
    const answer = this.#options.exchange({ ...call, args: sent, result: "live", observe }, this.#resolve);
    const observed = observe ? args : [];
    observed.slice(0, answer.args.length).forEach((arg, index) => {
      const after = answer.args[index];
      if (JSON.stringify(encode(after, this.#refer)) !== JSON.stringify(sent[index])) overwrite(arg, after);
    });
    const value = typeof answer.sameAs === "number" && !answer.threw ? observed[answer.sameAs] : answer.value;
    if (!answer.threw) return answer.promised ? Promise.resolve(value) : value;
    if (value instanceof Error) this.#adopt(value);
    if (answer.promised) return Promise.reject(value);
    throw value;
  }

  /** Makes the submission's error an instance of the reference's class of the same name. */
  #adopt(error: Error): void {
    const types = lineageOf(error).map((name) => this.#options.reference[name]);
    const type = types.find((found) => typeof found === "function" && found.prototype instanceof Error);
    if (typeof type === "function") Object.setPrototypeOf(error, type.prototype);
  }

  /** `withheld` takes the place of a method that isn't forwarded. */
  #member(address: Address, name: string, withheld?: () => never): unknown {
    const on = this.#handleOf(address);
    const value = this.#ask({ op: "get", on, name });
    if (typeof value !== "function") return value;
    const isIteration =
      ITERATOR_METHODS.includes(name) && this.#known.get(this.#remotes.get(Number(on)) ?? {})?.lineage.length;
    return this.#options.methods.includes(name) || isIteration ? this.#proxy({ on, name }, true, []) : withheld;
  }

  #proxy(address: Address, isCallable: boolean, lineage: unknown[]): object {
    const isInstance = (value: unknown): boolean =>
      this.#known.get(Object(value))?.lineage.includes(address.name) ?? false;
    const remote: object = new Proxy(isCallable ? function () {} : {}, {
      apply: (_target, self, args) => {
        if (address.name === undefined) this.#refuseIfPlanted(remote, self);
        return this.#ask({ op: "call", ...address }, args);
      },
      construct: (_target, args) => Object(this.#ask({ op: "create", ...address }, args)),
      get: (_target, key) => {
        if (key === Symbol.hasInstance) return isInstance;
        if (key === Symbol.iterator && lineage.length > 0) return this.#member(address, ITERATOR);
        if (typeof key === "symbol" || ["then", "__esModule", "constructor"].includes(key)) return undefined;
        if (isCallable && ["apply", "bind", "call"].includes(key)) return Reflect.get(Function.prototype, key);
        return this.#member(address, key, HOOKS.includes(key) ? undefined : () => this.#refuseMethod(key));
      },
      set: (_target, key, value) =>
        this.#ask({ op: "set", on: this.#handleOf(address), name: String(key) }, [value]) === true,
      ownKeys: (target) =>
        isCallable
          ? Reflect.ownKeys(target)
          : [...new Set(list(this.#ask({ op: "keys", on: this.#handleOf(address) })).map(String))],
      getOwnPropertyDescriptor: (target, key) => {
        if (isCallable || typeof key === "symbol") return Reflect.getOwnPropertyDescriptor(target, key);
        const value = this.#member(address, key);
        return value === undefined ? undefined : { value, enumerable: true, configurable: true, writable: true };
      },
    });
    this.#known.set(remote, { address, lineage });
    return remote;
  }
}
