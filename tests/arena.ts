// A real server on a database of its own, with the real sandbox, for tests that go through the SDK or plain HTTP.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { after, before } from "mocha";
import { Bouts, BoutsApiError, type IterationRequest, type KeyRequest } from "../sdk/src/index.ts";
import type { SftpServices } from "../server/src/attempts/sftp/disk.ts";
import { presentSummary } from "../server/src/challenges/catalogue.ts";
import { checkChallenge } from "../server/src/challenges/check.ts";
import { publish } from "../server/src/challenges/publish.ts";
import { parseChallenge } from "../server/src/challenges/source.ts";
import { readListed } from "../server/src/challenges/store.ts";
import type { CheckRecord } from "../server/src/challenges/types.ts";
import { startServer, type Server, type ServerOptions } from "../server/src/cli/server.ts";
import type { SftpProcess } from "../server/src/cli/sftp-process.ts";
import { newDatabase } from "./postgres.ts";
import { till, type TillOptions, tillTree } from "./till.ts";

export const ADMIN_KEY = "admin-key-for-tests";

const checkRecords = new Map<string, Promise<CheckRecord>>();

/** In this process, so that it follows `clockOffsetMs`. Most tests never connect, and so never load it. */
function sftpOnTheSameClock(services: SftpServices): SftpProcess {
  let server: Promise<(socket: Socket) => void> | undefined;
  return {
    async serve(socket) {
      server ??= import("../server/src/attempts/sftp/server.ts").then(({ sftpServer }) => sftpServer(services));
      (await server)(socket);
    },
    stop: async () => {},
  };
}

export class Arena {
  /** Settings for a further node on the same database. */
  env: NodeJS.ProcessEnv = {};
  server!: Server;
  admin!: Bouts;
  /** Added to the real time on every node of this arena. */
  clockOffsetMs = 0;
  readonly #nodes: Server[] = [];

  get url() {
    return this.server.url;
  }

  get db() {
    return this.server.services.db;
  }

  /** Rate limits and the bundled pack are off unless `env` turns them on. */
  async start(env: NodeJS.ProcessEnv = {}, role: ServerOptions["role"] = "all") {
    this.env = {
      DATABASE_URL: env.DATABASE_URL ?? (await newDatabase()),
      BOUTS_DATA_DIR: await mkdtemp(join(tmpdir(), "bouts-test-")),
      BOUTS_PORT: "0",
      BOUTS_SFTP_PORT: "0",
      BOUTS_ADMIN_KEY: ADMIN_KEY,
      BOUTS_SECRET: "a-secret-for-tests-only",
      BOUTS_RATE_LIMITS: "off",
      BOUTS_BUNDLED: "off",
      BOUTS_LOG_LEVEL: process.env.BOUTS_LOG_LEVEL ?? "error",
      ...env,
    };
    this.server = await this.addNode(role);
    this.admin = this.client(ADMIN_KEY);
    return this;
  }

  async addNode(role: ServerOptions["role"], env: NodeJS.ProcessEnv = {}) {
    const now = () => new Date(Date.now() + this.clockOffsetMs);
    const node = await startServer({ env: { ...this.env, ...env }, role, now, sftp: sftpOnTheSameClock });
    this.#nodes.push(node);
    return node;
  }

  async stop() {
    await Promise.all(this.#nodes.splice(0).map((node) => node.stop()));
    if (this.env.BOUTS_DATA_DIR) await rm(this.env.BOUTS_DATA_DIR, { recursive: true, force: true });
  }

  client(apiKey: string, url = this.url) {
    return new Bouts({ url, apiKey, maxRetries: 0 });
  }

  /** A new key, which is an agent's unless `request` says otherwise, with a client for it. */
  async user(request: Partial<KeyRequest> = {}) {
    const made = await this.admin.keys.create({ tier: "agent", name: "test-agent", ...request });
    const bouts = this.client(made.key);
    return { bouts, key: made.key, keyId: made.id, ownerId: made.owner_id, agentId: made.agent_id ?? "" };
  }

  /** Uploads the small test challenge, under a new slug unless the manifest gives one. */
  async upload(options: TillOptions = {}) {
    return this.admin.challenges.publish(await till(`till-${randomUUID()}`, options));
  }

  /** Like `upload`, but code that this process has checked before keeps its record, as a bundled challenge does. */
  async publish(options: TillOptions = {}) {
    const { services } = this.server;
    const source = parseChallenge(await tillTree(options), `till-${randomUUID()}`);
    const record = await checkRecords.getOrInsertComputed(
      JSON.stringify([options.language, options.files]),
      async () => {
        const check = await checkChallenge(services.grader, source);
        assert.ok(check.ok, JSON.stringify(check));
        return check.record;
      },
    );
    return services.db.transaction(async (trx) => {
      const { id } = await publish(trx, services, source, { record: { ...record, digest: source.digest } });
      return presentSummary(await readListed(trx, id));
    });
  }

  /** Plain HTTP. A body that isn't a string or bytes is sent as JSON. */
  async fetch(
    method: string,
    path: string,
    options: { key?: string; body?: unknown; headers?: Record<string, string> } = {},
  ) {
    const { key, body, headers } = options;
    const response = await fetch(new URL(path, `${this.url}/api/v1/`), {
      method,
      headers: { ...(key && { Authorization: `Bearer ${key}` }), "Content-Type": "application/json", ...headers },
      body: typeof body === "string" || body instanceof Buffer ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const json =
      response.headers.get("Content-Type")?.includes("json") && method !== "HEAD" ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }
}

/** An arena for the tests of one `describe`. */
export function useArena(env: NodeJS.ProcessEnv = {}, role: ServerOptions["role"] = "all") {
  const arena = new Arena();
  before(() => arena.start(env, role));
  after(() => arena.stop());
  return arena;
}

/** Submits an iteration and waits for its results. */
export async function play(bouts: Bouts, attemptId: string, iteration: IterationRequest) {
  const { submission_id } = await bouts.attempts.submit(attemptId, iteration);
  return bouts.submissions.waitForResults(submission_id);
}

/** Asserts that a call is refused with this status and code, and gives the error. */
export async function refused(call: PromiseLike<unknown>, status: number, code: string) {
  const error = await Promise.resolve(call).then(
    () => assert.fail(`expected ${status} ${code}, but the call succeeded`),
    (reason: unknown) => reason,
  );
  assert.ok(error instanceof BoutsApiError, String(error));
  assert.deepEqual([error.status, error.code], [status, code], error.message);
  return error;
}

/** Waits until `read` gives something truthy, and gives that. */
export async function eventually<Value>(read: () => Value | Promise<Value>, timeoutMs = 40_000) {
  const end = Date.now() + timeoutMs;
  for (;;) {
    const value = await read();
    if (value) return value;
    assert.ok(Date.now() < end, `this never came true: ${read.toString()}`);
    await sleep(25);
  }
}
