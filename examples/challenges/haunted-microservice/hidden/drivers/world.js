// The service's surroundings. Time passes in turns of the event loop, so an interleaving is the same on every run.
import { setImmediate as nextTurn } from "node:timers/promises";
import { createPaymentService } from "./src/payment-service/index.js";

async function wait(turns) {
  for (let turn = 0; turn < turns; turn += 1) await nextTurn();
}

function slowStore() {
  const tables = new Map();
  const table = (name) => tables.get(name) ?? tables.set(name, new Map()).get(name);
  const roundTrip = async (query) => {
    await wait(1);
    const result = structuredClone(query());
    await wait(1);
    return result;
  };
  return {
    get: (name, id) => roundTrip(() => table(name).get(id)),
    put: (name, id, row) => roundTrip(() => void table(name).set(id, structuredClone(row))),
    list: (name) => roundTrip(() => [...table(name).values()]),
  };
}

export class World {
  #scripts = new Map();
  #calls = [];
  #processed = new Map();
  #deliveries = [];
  #events = 0;
  #service = createPaymentService({
    gateway: {
      charge: (request) => this.#answer("charge", request),
      refund: (request) => this.#answer("refund", request),
    },
    store: slowStore(),
    clock: { sleep: () => wait(1) },
  });

  async #answer(kind, request) {
    const { error, lost = false, turns = 1, webhook = false } = this.#scripts.get(request.token)?.shift() ?? {};
    const call = { kind, ...structuredClone(request) };
    this.#calls.push(call);
    if (error !== "unavailable" && !lost && !this.#processed.has(call.reference)) {
      this.#processed.set(call.reference, { ...call, declined: error === "declined" });
    }
    if (webhook) this.#deliveries.push(this.#deliver(call, "succeeded"));
    await wait(turns);
    const code = error ?? (this.#processed.get(call.reference).declined ? "declined" : undefined);
    if (code) throw Object.assign(new Error(code), { code });
    return {};
  }

  #deliver({ kind, reference, metadata }, result) {
    this.#events += 1;
    const body = { id: `evt_${this.#events}`, type: `${kind}.${result}`, reference, metadata };
    return this.#service.handle({ method: "POST", path: "/webhooks", body });
  }

  /** Sets how the gateway treats the next calls about a card. Later calls succeed. */
  script(token, steps) {
    this.#scripts.set(token, steps);
  }

  /** Sends each request after its own delay. `finished` is its place in the order of answers. */
  async send(timed) {
    let finished = 0;
    const answers = await Promise.all(
      timed.map(async ({ request, after }) => {
        await wait(after);
        return { ...(await this.#service.handle(request)), finished: finished++ };
      }),
    );
    await Promise.all(this.#deliveries);
    return answers;
  }

  /** Reports the end of the latest call about a card, once for each delay. */
  notify(token, result, delays) {
    const call = this.#calls.findLast((made) => made.token === token);
    return Promise.all(delays.map((delay) => wait(delay).then(() => this.#deliver(call, result))));
  }

  callCount() {
    return this.#calls.length;
  }

  /** The amounts that really moved on a card. */
  moved(kind, token) {
    return [...this.#processed.values()]
      .filter((call) => call.kind === kind && call.token === token && !call.declined)
      .map((call) => call.amount);
  }
}
