import { createAuthorizer } from "./src/authorizer.js";

const COLUMNS = { resources: "id", grants: "resourceId", users: "id", memberships: "memberId" };
const PATIENCE = 50;

const turn = () => new Promise((resolve) => setImmediate(resolve));

/** An authorizer over a store that records its calls, and can delay or fail one of them. */
export class Server {
  #world;
  #authorizer;
  #calls = [];
  #interruption;

  constructor(world) {
    this.#world = world;
    const store = { revision: () => this.#reply("revision", [], this.#world.revision) };
    for (const table of Object.keys(COLUMNS)) store[table] = (ids) => this.#lookUp(table, ids);
    this.#authorizer = createAuthorizer({ store, clock: { now: () => this.#world.now } });
  }

  async #lookUp(table, ids) {
    if (ids.length > 100) throw new RangeError(`${table}: ${ids.length} ids is more than 100`);
    const wanted = new Set(ids);
    const rows = this.#world[table].filter((row) => wanted.has(row[COLUMNS[table]]));
    return this.#reply(table, [...ids], rows.map((row) => ({ ...row })).toReversed());
  }

  async #reply(method, ids, value) {
    this.#calls.push({ method, ids });
    const interruption = this.#interruption;
    if (interruption?.method === method) {
      this.#interruption = undefined;
      await interruption.run();
    }
    return value;
  }

  change(world) {
    this.#world = world;
  }

  takeCalls() {
    return this.#calls.splice(0);
  }

  can(userId, action, id) {
    return this.#authorizer.can(userId, action, id);
  }

  filter({ userId, action, ids }) {
    return this.#authorizer.filter(userId, action, ids);
  }

  together(requests) {
    return Promise.all(requests.map((request) => this.filter(request)));
  }

  /** Makes the next call to `method` fail. Returns the request's answer, or the message that it rejected with. */
  async failing(method, message, request) {
    this.#interruption = { method, run: () => Promise.reject(new Error(message)) };
    const [outcome] = await Promise.allSettled([this.filter(request)]);
    await turn();
    return outcome.value ?? outcome.reason.message;
  }

  /** Delays one reply to a first request while the world changes and a second runs. Returns the second's answer. */
  async overtaking(method, world, request) {
    let release;
    this.#interruption = { method, run: () => new Promise((resolve) => (release = resolve)) };
    const first = Promise.allSettled([this.filter(request)]);
    await this.#until(() => release);
    this.#interruption = undefined;
    this.change(world);
    let outcome;
    const second = Promise.allSettled([this.filter(request)]).then(([settled]) => (outcome = settled));
    await this.#until(() => outcome);
    release?.();
    await Promise.all([first, second]);
    return outcome.value;
  }

  async #until(happened) {
    for (let turns = 0; turns < PATIENCE && !happened(); turns++) await turn();
  }
}
