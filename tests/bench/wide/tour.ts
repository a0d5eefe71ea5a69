// An arena of one size, and the times of what is done on it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CHALLENGES_CHANGED } from "../../../server/src/challenges/catalogue.ts";
import { openDatabase, query, type Db } from "../../../server/src/platform/database.ts";
import { createLog } from "../../../server/src/platform/log.ts";
import { packageFile } from "../../../server/src/platform/package-files.ts";
import { Signals } from "../../../server/src/platform/signals.ts";
import { ADMIN_KEY, type Arena } from "../../arena.ts";
import { collectOwnGarbage, timed } from "../figures.ts";
import { PLAIN_ENV, ROOT, run, type Stage } from "../stage.ts";

export interface Size {
  files: number;
  challenges: number;
  items: number;
  turns: number;
}

export const PROGRAM = `${ROOT}/dist/main.js`;

export const READ_TARGET_MS = 25;

const READS = 200;

/** Small source files in a hundred folders. */
export function modules(count: number, round: number) {
  return Array.from({ length: count }, (_, n) => ({
    path: `lib/part${n % 100}/module${n}.py`,
    content: `def value_${n}():\n    return ${round}\n`.repeat(30),
  }));
}

async function seed(arena: Arena, { challenges }: Size) {
  await arena.publish({ language: "py" });
  await arena.db.transaction(async (trx) => {
    await query(trx)`select set_config('bench.copies', ${String(challenges)}, true)`;
    await trx.raw(readFileSync(packageFile("tests/bench/wide/copy-challenge.sql"), "utf8"));
  });
  await arena.db.raw("analyze");
}

export class Tour {
  readonly stage: Stage;
  readonly size: Size;
  readonly times = new Map<string, { isRead: boolean; samples: number[] }>();
  #db!: Db;
  #signals!: Signals;
  #slugsTaken = 0;

  constructor(stage: Stage, size: Size) {
    this.stage = stage;
    this.size = size;
  }

  /** Pages take no key, so their limits can't be raised, and limits are off. */
  async open() {
    await this.stage.open((arena) => seed(arena, this.size), { BOUTS_RATE_LIMITS: "off" });
    const [url, log] = [this.stage.arena.env.DATABASE_URL ?? "", createLog("warn")];
    this.#db = openDatabase(url, log);
    this.#signals = new Signals(url, log);
    this.stage.onClose(() => this.#db.destroy());
  }

  /** Of challenges that no one has played yet. */
  takeSlugs(count: number) {
    return Array.from({ length: count }, () => `copy-${1 + (this.#slugsTaken++ % this.size.challenges)}`);
  }

  files(round: number) {
    return modules(this.size.files, round);
  }

  async time<Value>(name: string, call: () => PromiseLike<Value>, isRead = false) {
    let value!: Value;
    const ms = await timed(async () => (value = await call()));
    this.note(name, ms, isRead);
    return value;
  }

  note(name: string, ms: number, isRead = false) {
    this.times.getOrInsert(name, { isRead, samples: [] }).samples.push(ms);
  }

  /** The server's caches of replies, that is. */
  emptyCaches() {
    return this.#db.transaction((trx) => this.#signals.send(trx, CHALLENGES_CHANGED));
  }

  async uncached<Value>(name: string, call: () => PromiseLike<Value>, isRead = false) {
    collectOwnGarbage();
    await this.emptyCaches();
    return this.time(name, call, isRead);
  }

  async read<Value>(name: string, call: () => PromiseLike<Value>) {
    for (let count = 1; count < READS; count++) await this.uncached(name, call, true);
    return this.uncached(name, call, true);
  }

  async page(name: string, path: string) {
    await this.read(`page ${name}`, async () => {
      const response = await fetch(new URL(path, this.stage.url));
      assert.equal(response.status, 200, path);
      assert.match(await response.text(), /<\/html>/);
    });
  }

  clientEnv(key: string) {
    return { ...PLAIN_ENV, BOUTS_URL: this.stage.url, BOUTS_API_KEY: key };
  }

  /** Runs the installed program, which must succeed, and gives what it printed. */
  async command(name: string, args: string[] = [], key = ADMIN_KEY, settings: NodeJS.ProcessEnv = {}) {
    const env = { ...this.clientEnv(key), ...settings };
    const words = [PROGRAM, ...name.split(" "), ...args];
    const options = { cwd: this.stage.folder, env, maxBuffer: 2 ** 28 };
    return (await this.time(`bouts ${name}`, () => run(process.execPath, words, options))).stdout;
  }
}
