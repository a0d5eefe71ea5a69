// What the server, a runner (the hidden tests' side) and a shim (the submission's side) say to each other.
// Each message is one line of JSON. The programs in ../python speak the same protocol.
import type { ExistingSuite, HiddenTest } from "../types.ts";
import type { Wire } from "./values.ts";

/** A module's key, or the number of an object that the shim keeps. */
export type Handle = string | number;

/** Starts the key of a driver. The key of a workspace module is its path. */
export const DRIVER_PREFIX = "driver:";

/** Starts the key of a workspace file that is run as a program. To load it is only to parse it. */
export const PROGRAM_PREFIX = "program:";

/** The shim's own module that runs programs and services. */
export const PROGRAMS = "bouts:programs";

/** The name by which a call means `Symbol.iterator`. */
export const ITERATOR = "bouts:iterator";

/** The name by which a compiled JavaScript suite requires the stand-in. */
export const STAND_IN = "bouts:stand-in";

/** The name in a compiled JavaScript suite's scope through which it reports its steps. */
export const STEPS = "boutsSteps";

/** Runner to shim, as `[id, call]`. */
export interface Call {
  op: "call" | "create" | "get" | "set" | "keys";
  on: Handle;
  /** Without it, `on` itself is meant. */
  name?: string;
  args?: Wire[];
  kwargs?: Wire;
  /** A result is copied unless told otherwise. `keep` leaves it in the sandbox; `live` leaves all but plain data. */
  result?: "keep" | "live";
  /** Asks for the arguments as the call left them. */
  observe?: boolean;
}

/** Shim to runner, as `[id, reply]`. Hostile. */
export interface Reply {
  value?: Wire;
  thrown?: Wire;
  /** Why the result can't cross. */
  refused?: string;
  args?: Wire[];
  /** The result is this argument itself. */
  sameAs?: number;
  /** The call gave a promise, and this is how it settled. */
  promised?: boolean;
}

export type ToShim =
  | { type: "write"; path: string; base64: string }
  | { type: "load"; key: string; driver?: string; entryPoints?: readonly string[] };

interface Suite extends Omit<ExistingSuite, "file"> {
  /** Starts each test's name. */
  prefix: string;
}

/** One runner's share of the hidden tests. */
export type Source =
  | { runner: "tests"; code: string }
  | (Suite & {
      runner: "javascript-suite";
      code: string;
      reference: string;
      /** The names of the methods that the reference defines. */
      methods: string[];
      /** The test that each statement belongs to. */
      steps: string[];
    })
  | (Suite & {
      runner: "python-suite";
      /** Both trees hold base64. */
      hidden: Record<string, string>;
      reference: Record<string, string>;
      file: string;
    });

export type SuiteSource = Extract<Source, { runner: "javascript-suite" }>;

export interface Job<S extends Source = Source> {
  type: "job";
  source: S;
  seed: string;
  /** Tests that already have an outcome. */
  finished: string[];
  /** Steps that hung or crashed earlier in this grading. */
  fatalSteps: number[];
  /** Modules that are known not to load. */
  unloadable: [key: string, reason: string][];
  /** Whether anyone will read why a test failed. */
  explain: boolean;
}

export type ToRunner<S extends Source = Source> = Job<S> | { type: "loaded" } | { type: "reset" };

export type FromRunner =
  | { type: "ready" }
  | { type: "load"; key: string; entryPoints?: readonly string[] }
  | ({ type: "begin" } & HiddenTest)
  | { type: "step"; step: number }
  | { type: "end"; failure?: string }
  /** The submission broke the protocol, so nothing more that it says can be used. */
  | { type: "abandon"; reason: string }
  /** The tests themselves don't load. */
  | { type: "unusable"; reason: string }
  | { type: "done" };
