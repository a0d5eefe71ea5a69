// What a hidden test is given.

/**
 * A module or an object that lives in the submission's sandbox. Arguments and results cross as copies; a `Remote`
 * given as an argument arrives as the object itself. What the submission throws is thrown here as an `Error` with
 * the same `name`, `message` and own fields. Calls that aren't awaited one by one run concurrently.
 */
export interface Remote {
  /** Calls a function or a method, awaits it, and copies the result. */
  call<T = unknown>(name: string, ...args: unknown[]): Promise<T>;
  /** Like `call`, and also copies the arguments back as the call left them. */
  observe<T = unknown>(name: string, ...args: unknown[]): Promise<{ value: T; args: unknown[] }>;
  /** Calls a class or a factory, and leaves the result in the sandbox. */
  create(name: string, ...args: unknown[]): Promise<Remote>;
  get<T = unknown>(name: string): Promise<T>;
}

export interface ProgramOptions {
  args?: string[];
  env?: Record<string, string>;
}

export interface ProgramResult {
  stdout: string;
  stderr: string;
  exitCode: number;
  /** Present if the program was stopped for writing more than 4 MB to either stream. */
  outputCut?: true;
}

export interface Service {
  /** Sends a request over the pipe. `path` starts with a slash. */
  fetch(path: string, init?: { method?: string; headers?: Record<string, string>; body?: string }): Promise<Response>;
  stop(): Promise<void>;
}

export interface Submission {
  /** Imports a workspace file, such as `src/cart.js` or `shop/cart.py`. Modules stay loaded from test to test. */
  load(path: string): Promise<Remote>;
  /**
   * Sends `hidden/drivers/FILE` into the sandbox and imports it as if it lay in the workspace's root.
   * The submission can read a driver, so it holds no expected value.
   */
  driver(file: string): Promise<Remote>;
  /** Runs a workspace file as a program, from the workspace's root. */
  run(path: string, options?: ProgramOptions & { stdin?: string }): Promise<ProgramResult>;
  /** Starts a workspace file as a program that listens on 127.0.0.1:`$PORT`. It is stopped when the test ends. */
  serve(path: string, options?: ProgramOptions): Promise<Service>;
}

/** Seeded for each test from the attempt, so that answers can't be hard-coded. */
export interface Random {
  /** Both ends are included. */
  int(min: number, max: number): number;
  /** At least 0 and less than 1. */
  float(): number;
  bool(): boolean;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
  /** Lower-case letters; eight unless told. */
  word(length?: number): string;
}

export type TestBody = (context: { submission: Submission; random: Random }) => Promise<void>;
