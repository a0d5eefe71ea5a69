import assert from "node:assert/strict";
import type { Remote, Submission } from "bouts/test";
import { allowed, budgets } from "./world.ts";
import type { Request, World } from "./world.ts";

interface Call {
  method: string;
  ids: string[];
}

/** Holds one authorizer to its answers and its budgets while the world changes. */
export class Audit {
  readonly server: Remote;
  #world: World;
  readonly #asked = new Set<string>();

  constructor(server: Remote, world: World) {
    this.server = server;
    this.#world = world;
  }

  async change(world: World): Promise<void> {
    this.#world = world;
    await this.server.call("change", world);
  }

  async answers(request: Request): Promise<void> {
    assert.deepEqual(await this.server.call("filter", request), allowed(this.#world, request));
  }

  async answersCheaply(...requests: Request[]): Promise<void> {
    await this.server.call("takeCalls");
    const expected = requests.map((request) => allowed(this.#world, request));
    assert.deepEqual(await this.server.call("together", requests), expected);
    await this.spentWithinBudget(...requests);
  }

  async spentWithinBudget(...requests: Request[]): Promise<void> {
    const calls = await this.server.call<Call[]>("takeCalls");
    const to = (...methods: string[]): Call[] => calls.filter(({ method }) => methods.includes(method));
    const budget = (kind: "catalogue" | "directory"): number =>
      requests.reduce((total, request) => total + budgets(this.#world, request)[kind], 0);
    assert.ok(to("resources", "grants").length <= budget("catalogue"));
    assert.ok(to("users", "memberships").length <= budget("directory"));
    assert.ok(to("revision").length <= 2 * requests.length);
    for (const { method, ids } of to("resources", "grants")) {
      for (const key of new Set(ids.map((id) => `${this.#world.revision} ${method} ${id}`))) {
        assert.ok(!this.#asked.has(key));
        this.#asked.add(key);
      }
    }
  }
}

export async function audit(submission: Submission, world: World): Promise<Audit> {
  const driver = await submission.driver("server.js");
  return new Audit(await driver.create("Server", world), world);
}
