// The `submission` that a TypeScript test is given.
import type { ProgramOptions, ProgramResult, Remote, Service, Submission } from "../test-api.ts";
import { type Call, DRIVER_PREFIX, type Handle, PROGRAM_PREFIX, PROGRAMS } from "../wire/messages.ts";
import { encode, Kwargs, type Wire } from "../wire/values.ts";
import type { Answer } from "./replies.ts";

export interface Link {
  load(key: string): Promise<void>;
  /** Rejects with what the submission threw. */
  ask(call: Call): Promise<Answer>;
}

const NO_BODY_STATUSES = [204, 205, 304];

function asTold<T>(value: unknown): T {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a test names the type it hopes for, then checks the value
  return value as T;
}

function refer(value: object): Wire | undefined {
  if (typeof value === "function") throw new TypeError("A function can't be sent to the submission. Use a driver.");
  return value instanceof RemoteObject ? ["ref", value.handle] : undefined;
}

class RemoteObject implements Remote {
  readonly handle: Handle;
  readonly #link: Link;

  constructor(link: Link, handle: Handle) {
    this.#link = link;
    this.handle = handle;
  }

  async call<T>(name: string, ...args: unknown[]): Promise<T> {
    return asTold((await this.#ask({ op: "call", name }, args)).value);
  }

  async observe<T>(name: string, ...args: unknown[]): Promise<{ value: T; args: unknown[] }> {
    const answer = await this.#ask({ op: "call", name, observe: true }, args);
    return { value: asTold(answer.value), args: answer.args };
  }

  async create(name: string, ...args: unknown[]): Promise<Remote> {
    const { value } = await this.#ask({ op: "create", name, result: "keep" }, args);
    return new RemoteObject(this.#link, Number(value));
  }

  async get<T>(name: string): Promise<T> {
    return asTold((await this.#ask({ op: "get", name }, [])).value);
  }

  #ask(call: Omit<Call, "on">, args: unknown[]): Promise<Answer> {
    const last = args.at(-1);
    const kwargs = last instanceof Kwargs ? encode(last.named, refer) : undefined;
    const positional = kwargs === undefined ? args : args.slice(0, -1);
    return this.#link.ask({ ...call, on: this.handle, args: positional.map((arg) => encode(arg, refer)), kwargs });
  }
}

export class LinkedSubmission implements Submission {
  readonly #link: Link;
  readonly #programs: Remote;
  readonly #services = new Set<Service>();

  constructor(link: Link) {
    this.#link = link;
    this.#programs = new RemoteObject(link, PROGRAMS);
  }

  async load(path: string): Promise<Remote> {
    const key = path.replace(/^\.\//, "");
    await this.#link.load(key);
    return new RemoteObject(this.#link, key);
  }

  driver(file: string): Promise<Remote> {
    return this.load(DRIVER_PREFIX + file);
  }

  async run(path: string, options: ProgramOptions & { stdin?: string } = {}): Promise<ProgramResult> {
    const result = await this.#programs.call<ProgramResult>("run", path, options);
    if (result.exitCode !== 0) await this.#checkSyntax(path);
    return result;
  }

  async serve(file: string, options: ProgramOptions = {}): Promise<Service> {
    const remote = await this.#programs.create("serve", file, options).catch(async (error: unknown) => {
      await this.#checkSyntax(file);
      throw error;
    });
    const service: Service = {
      async fetch(path, { method = "GET", headers = {}, body } = {}) {
        const { pathname, search } = new URL(`http://service${path}`);
        const target = /^[!-~]*$/.test(path) ? path : pathname + search;
        type Fetched = { status: number; headers: [string, string][]; body: Uint8Array };
        const fetched = await remote.call<Fetched>("fetch", target, method, headers, body ?? null);
        return new Response(NO_BODY_STATUSES.includes(fetched.status) ? null : fetched.body, fetched);
      },
      stop: async () => {
        if (this.#services.delete(service)) await remote.call("stop");
      },
    };
    this.#services.add(service);
    return service;
  }

  async stopServices(): Promise<void> {
    for (const service of this.#services) await service.stop();
  }

  /** A program that doesn't parse fails the test, as a module that doesn't load does, and the agent is told why. */
  async #checkSyntax(path: string): Promise<void> {
    if (/\.(py|[cm]?js)$/.test(path)) await this.#link.load(PROGRAM_PREFIX + path);
  }
}
