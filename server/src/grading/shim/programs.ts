// Runs workspace files as programs, inside the submission's sandbox.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { connect, createServer } from "node:net";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { ProgramOptions, ProgramResult } from "../test-api.ts";

const HOST = "127.0.0.1";
const MAX_OUTPUT_BYTES = 4 * 1024 * 1024;
/** How long a background child may hold the pipes open after the program has ended. */
const DRAIN_MS = 200;

class Program {
  readonly child: ChildProcessWithoutNullStreams;
  readonly result: Promise<ProgramResult>;
  #outputCut = false;

  constructor(path: string, { args = [], env }: ProgramOptions, onCut: () => void) {
    this.child = spawn(process.execPath, [path, ...args], { env: { ...process.env, ...env }, detached: true });
    this.child.stdin.on("error", () => {});
    this.result = this.#finish(this.#collect(this.child.stdout, onCut), this.#collect(this.child.stderr, onCut));
  }

  kill(): void {
    try {
      if (this.child.pid !== undefined) process.kill(-this.child.pid, "SIGKILL");
    } catch {
      // The whole group has ended already.
    }
  }

  #collect(stream: Readable, onCut: () => void): Buffer[] {
    const chunks: Buffer[] = [];
    let room = MAX_OUTPUT_BYTES;
    stream.on("data", (chunk: Buffer) => {
      if (room > 0) chunks.push(chunk.subarray(0, room));
      room -= chunk.length;
      if (room >= 0) return;
      this.#outputCut = true;
      onCut();
    });
    return chunks;
  }

  async #finish(stdout: Buffer[], stderr: Buffer[]): Promise<ProgramResult> {
    const closed = new Promise((resolve) => this.child.once("close", resolve));
    await once(this.child, "exit");
    this.kill();
    await Promise.race([closed, sleep(DRAIN_MS)]);
    return {
      stdout: Buffer.concat(stdout).toString(),
      stderr: Buffer.concat(stderr).toString(),
      exitCode: this.child.exitCode ?? 128 + constants.signals[this.child.signalCode ?? "SIGKILL"],
      ...(this.#outputCut && { outputCut: true }),
    };
  }
}

export function run(path: string, options: ProgramOptions & { stdin?: string }): Promise<ProgramResult> {
  const program: Program = new Program(path, options, () => program.kill());
  program.child.stdin.end(options.stdin ?? "");
  return program.result;
}

/** Throws what Node has to say of a file that doesn't parse. */
export function parse(path: string): void {
  const { status, stderr } = spawnSync(process.execPath, ["--check", path], { encoding: "utf8" });
  if (status === 1) throw new Error(stderr);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const address = server.address();
  await once(server.close(), "close");
  return typeof address === "object" && address !== null ? address.port : 0;
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, HOST);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

export async function serve(file: string, options: ProgramOptions): Promise<object> {
  const port = await freePort();
  const program = new Program(file, { ...options, env: { ...options.env, PORT: String(port) } }, () => {});
  while (!(await isListening(port))) {
    const ended = await Promise.race([program.result, sleep(5)]);
    if (ended) throw new Error(`${file} ended with code ${ended.exitCode} before it listened.\n${ended.stderr}`);
  }
  return {
    async fetch(path: string, method: string, headers: Record<string, string>, body: string | null): Promise<object> {
      const length = body === null ? {} : { "content-length": Buffer.byteLength(body) };
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        request({ host: HOST, port, path, method, headers: { ...length, ...headers }, agent: false }, resolve)
          .on("error", reject)
          .end(body ?? undefined);
      });
      return {
        status: response.statusCode,
        headers: Object.entries(response.headersDistinct).flatMap(([name, all = []]) => all.map((one) => [name, one])),
        body: await buffer(response),
      };
    },
    async stop(): Promise<void> {
      program.kill();
      await program.result;
    },
  };
}
