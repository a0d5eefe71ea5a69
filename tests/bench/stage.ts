// The built program on a database of its own, and the other programs that a benchmark runs beside it.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { transform } from "esbuild";
import type { KeyTier } from "../../sdk/src/index.ts";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { findPython } from "../../server/src/sandbox/python.ts";
import { ADMIN_KEY, Arena } from "../arena.ts";
import { serve } from "../program.ts";

export const ROOT = packageFile(".");

export const PYTHON = await findPython();

/** The same Python as in the sandbox, and nothing that slows a start, such as `NODE_EXTRA_CA_CERTS`. */
export const PLAIN_ENV = { PATH: `${dirname(PYTHON.program)}:/usr/bin:/bin`, HOME: homedir() };

const PYTHON_TOOLS = ["inspect-ai==0.3.299", "openai==3.80.0", "pytest==9.2.0"];
const VENV = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "bouts-bench", "venv");

const MANY = 1_000_000_000;
const RAISED_LIMITS = {
  discovery_per_minute: MANY,
  polling_per_minute: MANY,
  leaderboard_per_minute: MANY,
  submissions_per_hour: MANY,
  runs_per_day: MANY,
};

/** Test arenas change these. An empty value is the default. */
const DEFAULT_SETTINGS = { BOUTS_RATE_LIMITS: "", BOUTS_BUNDLED: "", BOUTS_LOG_LEVEL: "" };

export const run = promisify(execFile);

/** The path of a program from PyPI, which is installed outside the checkout on first use. */
export async function pythonTool(name: string) {
  if (!existsSync(join(VENV, "bin/pytest"))) {
    console.log(`Installing ${PYTHON_TOOLS.join(", ")} in ${VENV}`);
    await run(PYTHON.program, ["-m", "venv", VENV]);
    await run(join(VENV, "bin/pip"), ["install", "--quiet", ...PYTHON_TOOLS]);
  }
  return join(VENV, "bin", name);
}

export function baselineFile(name: string) {
  return packageFile(`tests/bench/baselines/${name}`);
}

/** Everything that one benchmark starts. `close` ends it all. */
export class Stage {
  readonly arena = new Arena();
  folder = "";
  url = "";
  pid = 0;
  readonly #undos: (() => unknown)[] = [];

  get admin() {
    return this.arena.client(ADMIN_KEY, this.url);
  }

  /** `seed` fills the database through a node in this process, which has stopped before the timed one starts. */
  async open(seed?: (arena: Arena) => Promise<void>, settings: NodeJS.ProcessEnv = {}) {
    this.folder = await mkdtemp(join(tmpdir(), "bouts-bench-"));
    this.onClose(() => rm(this.folder, { recursive: true }));
    this.onClose(() => this.arena.stop());
    await this.arena.start({ BOUTS_OUTBOUND_ALLOW: "127.0.0.1" }, "api");
    await seed?.(this.arena);
    await this.arena.server.stop();
    ({ url: this.url, pid: this.pid } = await this.serve("all", settings));
  }

  async serve(role: string, settings: NodeJS.ProcessEnv = {}) {
    const node = await serve({ ...this.arena.env, ...DEFAULT_SETTINGS, ...settings }, role);
    this.onClose(() => node.end("SIGINT"));
    return node;
  }

  /** A new key, whose limits are counted but never reached. */
  async user(tier: KeyTier = "agent") {
    const { key, id, agent_id } = await this.admin.keys.create({ tier, name: "bench", rate_limits: RAISED_LIMITS });
    return { bouts: this.arena.client(key, this.url), key, keyId: id, agentId: agent_id ?? "" };
  }

  /** Starts a program that talks in lines. */
  start(program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
    const child = spawn(program, args, {
      cwd: ROOT,
      env: { ...PLAIN_ENV, ...env },
      stdio: ["pipe", "pipe", "inherit"],
    });
    const exited = once(child, "exit");
    this.onClose(() => child.kill() && exited);
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    return {
      pid: child.pid ?? 0,
      say: (line: string | number) => child.stdin.write(`${line}\n`),
      hear: async (): Promise<string> => {
        const { done, value } = await lines.next();
        if (done) throw new Error(`${program} ended early.`);
        return value;
      },
    };
  }

  /** Starts a baseline's server, compiled ahead so that no loader weighs on it. */
  async startBaseline(name: string, env: NodeJS.ProcessEnv = {}) {
    const { code } = await transform(await readFile(baselineFile(name), "utf8"), { loader: "ts" });
    const { pid, hear } = this.start(process.execPath, ["--input-type=module", "--eval", code], env);
    return { pid, url: await hear() };
  }

  onClose(undo: () => unknown) {
    this.#undos.push(undo);
  }

  async close() {
    for (const undo of this.#undos.splice(0).toReversed()) await undo();
  }
}
