import assert from "node:assert/strict";
import type { Random, Remote, Submission } from "bouts/test";

interface Entry {
  kind: string;
  sourceId: string;
  amount: number;
}

export interface Answer {
  status: number;
  body: { id: string; status: string; entries: Entry[] };
  finished: number;
}

export interface Order {
  merchantId: string;
  key: string;
  token: string;
  amount: number;
}

/** How the gateway treats one call. `lost` is a timeout that it never processed. */
export interface Step {
  error?: "timeout" | "unavailable" | "declined";
  lost?: boolean;
  turns?: number;
  webhook?: boolean;
}

export const TIMEOUT: Step = { error: "timeout" };
export const LOST: Step = { error: "timeout", lost: true };
export const DOWN: Step = { error: "unavailable" };

export function payment({ merchantId, key, token, amount }: Order): object {
  const body = { amount, currency: "EUR", card: { token } };
  return { method: "POST", path: "/payments", merchantId, idempotencyKey: key, body };
}

/** One service with its own gateway and store. */
export class Shop {
  readonly #world: Remote;
  readonly #random: Random;

  constructor(world: Remote, random: Random) {
    this.#world = world;
    this.#random = random;
  }

  static async open({ submission, random }: { submission: Submission; random: Random }): Promise<Shop> {
    const driver = await submission.driver("world.js");
    return new Shop(await driver.create("World"), random);
  }

  /** A new order, whose card the gateway treats as `steps` say. */
  async order(steps: Step[] = [], fixed: Partial<Order> = {}): Promise<Order> {
    const random = this.#random;
    const drawn = { merchantId: `m_${random.word()}`, key: random.word(), token: `tok_${random.word()}` };
    const order = { ...drawn, amount: 12 * random.int(100, 9000), ...fixed };
    await this.script(order, steps);
    return order;
  }

  /** An order that has been paid. The gateway treats its refunds as `steps` say. */
  async paidOrder(steps: Step[] = []): Promise<Order & { id: string }> {
    const order = await this.order();
    const { body } = await this.pay(order);
    await this.script(order, steps);
    return { ...order, id: body.id };
  }

  script({ token }: Order, steps: Step[]): Promise<void> {
    return this.#world.call<void>("script", token, steps);
  }

  /** Sends the requests `gap` turns apart, without waiting for answers in between. */
  overlap(requests: object[], gap: number): Promise<Answer[]> {
    const timed = requests.map((request, index) => ({ request, after: index * gap }));
    return this.#world.call<Answer[]>("send", timed);
  }

  async send(request: object): Promise<Answer> {
    const [answer] = await this.overlap([request], 0);
    assert.ok(answer);
    return answer;
  }

  pay(order: Order): Promise<Answer> {
    return this.send(payment(order));
  }

  refundRequest({ merchantId, id }: Order & { id: string }, amount: number): object {
    const path = `/payments/${id}/refunds`;
    return { method: "POST", path, merchantId, idempotencyKey: this.#random.word(), body: { amount } };
  }

  refund(order: Order & { id: string }, amount: number): Promise<Answer> {
    return this.send(this.refundRequest(order, amount));
  }

  async statusOf({ merchantId }: Order, id: string): Promise<string> {
    return (await this.send({ method: "GET", path: `/payments/${id}`, merchantId })).body.status;
  }

  async notify({ token }: Order, result: "succeeded" | "failed", delays = [0]): Promise<void> {
    await this.#world.call<Answer[]>("notify", token, result, delays);
  }

  moved(kind: "charge" | "refund", { token }: Order): Promise<number[]> {
    return this.#world.call<number[]>("moved", kind, token);
  }

  callCount(): Promise<number> {
    return this.#world.call<number>("callCount");
  }

  async booked(kind: string, { merchantId }: Order): Promise<number[]> {
    const { body } = await this.send({ method: "GET", path: "/ledger", merchantId });
    return body.entries.filter((entry) => entry.kind === kind).map((entry) => entry.amount);
  }

  async assertChargedAndBookedOnce(order: Order): Promise<void> {
    assert.deepEqual(await this.moved("charge", order), [order.amount]);
    assert.deepEqual(await this.booked("charge", order), [order.amount]);
    assert.deepEqual(await this.booked("fee", order), [-(Math.round(order.amount * 0.02) + 20)]);
  }
}
