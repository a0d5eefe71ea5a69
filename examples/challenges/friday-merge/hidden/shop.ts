import assert from "node:assert/strict";
import type { Random, Service, TestBody } from "bouts/test";

export interface Allocation {
  sku: string;
  warehouse: string;
  quantity: number;
}

export interface Answer {
  status: number;
  body: {
    id?: string;
    status?: string;
    error?: string;
    expires_at?: number;
    allocations?: Allocation[];
    available?: number;
    warehouses?: Record<string, { on_hand: number; reserved: number }>;
  };
}

/** A client for one running service, with a clock that tests move. */
export class Shop {
  now: number;
  readonly sku: string;
  readonly #service: Service;

  constructor(service: Service, random: Random) {
    this.#service = service;
    this.now = random.int(1_700_000_000, 1_800_000_000);
    this.sku = random.word();
  }

  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}): Promise<Answer> {
    const response = await this.#service.fetch(path, {
      method,
      headers: { "X-Now": String(this.now), "Content-Type": "application/json", ...headers },
      ...(body === undefined ? {} : { body: JSON.stringify(body) }),
    });
    const parsed: Answer["body"] = JSON.parse(await response.text());
    return { status: response.status, body: parsed };
  }

  async stock(counts: Record<string, number>, sku = this.sku): Promise<void> {
    for (const [warehouse, count] of Object.entries(counts)) {
      assert.equal((await this.send("PUT", `/stock/${sku}/${warehouse}`, { on_hand: count })).status, 200);
    }
  }

  reserve(quantity: number, fields: object = {}, key?: string): Promise<Answer> {
    const body = { lines: [{ sku: this.sku, quantity }], ...fields };
    return this.send("POST", "/reservations", body, key === undefined ? {} : { "Idempotency-Key": key });
  }

  /** Reserves, which must succeed, and returns the id. */
  async hold(quantity: number, fields: object = {}, key?: string): Promise<string> {
    const { status, body } = await this.reserve(quantity, fields, key);
    assert.equal(status, 201);
    return String(body.id);
  }

  act(id: string, action: string, body?: object): Promise<Answer> {
    return this.send("POST", `/reservations/${id}/${action}`, body);
  }

  async statusOf(id: string): Promise<string | undefined> {
    return (await this.send("GET", `/reservations/${id}`)).body.status;
  }

  /** Checks every warehouse against its `[on_hand, reserved]`. */
  async expectLevels(expected: Record<string, [number, number]>): Promise<void> {
    const { warehouses = {} } = (await this.send("GET", `/stock/${this.sku}`)).body;
    const levels = Object.entries(warehouses).map(([name, level]) => [name, [level.on_hand, level.reserved]]);
    assert.deepEqual(Object.fromEntries(levels), expected);
  }
}

export function withShop(body: (shop: Shop, random: Random) => Promise<void>): TestBody {
  return async ({ submission, random }) => {
    const service = await submission.serve("server.py", { env: { STOCKROOM_CLOCK: "header" } });
    await body(new Shop(service, random), random);
  };
}

export function assertRefused(answer: Answer, status: number, error: string): void {
  assert.deepEqual([answer.status, answer.body.error], [status, error]);
}

export const sources = ({ body }: Answer): string[] =>
  (body.allocations ?? []).map(({ warehouse, quantity }) => `${warehouse}:${quantity}`).toSorted();
