import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import { Client } from "pg";
import { connectionTo, query, type Transaction } from "./database.ts";
import { newId } from "./ids.ts";
import type { Log } from "./log.ts";

const CHANNEL = "bouts";

/** A signal can be lost while the connection is down, so nothing that relies on one stays unchecked for longer. */
const RECHECK_MS = 900;

export interface Wait<State> {
  topic: string;
  subject: string;
  seconds: number;
  /** Ends the wait early. */
  signal: AbortSignal;
  read(): Promise<State>;
  isOver(state: State): boolean;
}

/** Gives the cached value for a key, or loads it. Never call it inside a transaction: loading takes a connection. */
export type Cache<Value> = (key: string, load: () => Promise<Value>) => Promise<Value>;

/** Tells every node at once that something changed. The database stays the truth: a signal only says "look again". */
export class Signals {
  readonly #origin = newId("node");
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #connectionString: string;
  readonly #log: Log;
  #client: Client | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(connectionString: string, log: Log) {
    this.#connectionString = connectionString;
    this.#log = log;
  }

  async listen(): Promise<void> {
    const client = new Client(connectionTo(this.#connectionString));
    this.#client = client;
    const reconnect = (cause: unknown): void => {
      if (this.#client !== client) return;
      this.#log.debug({ err: cause }, "lost the connection for signals");
      this.#client = undefined;
      client.end().catch(() => {});
      this.#retry = setTimeout(() => void this.listen(), RECHECK_MS);
    };
    client.on("error", reconnect);
    client.on("notification", ({ payload = "" }) => {
      const [origin, topic = "", subject = ""] = payload.split(" ");
      if (origin !== this.#origin) this.#deliver(topic, subject);
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      reconnect(error);
    }
  }

  /** Delivered if and when the transaction commits. A topic and a subject hold no space. */
  async send(trx: Transaction, topic: string, subject = ""): Promise<void> {
    await query(trx)`select pg_notify(${CHANNEL}, ${`${this.#origin} ${topic} ${subject}`})`;
    trx.executionPromise.then(
      () => this.#deliver(topic, subject),
      () => {},
    );
  }

  /** Returns the function that stops listening. */
  on(topic: string, listener: (subject: string) => void): () => void {
    this.#events.on(topic, listener);
    return () => this.#events.off(topic, listener);
  }

  /** A cache that each of the topics empties. */
  cache<Value>(topics: string[], max: number): Cache<Value> {
    const entries = new LRUCache<string, Promise<Value>>({ max, ttl: RECHECK_MS });
    for (const topic of topics) this.on(topic, () => entries.size > 0 && entries.clear());
    return (key, load) => {
      let entry = entries.get(key);
      if (!entry) {
        entry = load();
        entries.set(key, entry);
        entry.catch(() => entries.delete(key));
      }
      return entry;
    };
  }

  /** Reads a state again on each signal, until it is over or the time is up, and gives the last one read. */
  async wait<State>(wait: Wait<State>): Promise<State> {
    if (wait.seconds === 0) return wait.read();
    const end = performance.now() + wait.seconds * 1000;
    const event = `${wait.topic} ${wait.subject}`;
    let wake = (): void => {};
    const listener = (): void => wake();
    this.#events.on(event, listener);
    wait.signal.addEventListener("abort", listener);
    let timer: NodeJS.Timeout | undefined;
    try {
      for (;;) {
        // Set before the read, so that a signal during the read isn't missed.
        const woken = new Promise<void>((resolve) => (wake = resolve));
        const state = await wait.read();
        const left = end - performance.now();
        if (wait.isOver(state) || left <= 0 || wait.signal.aborted) return state;
        timer = setTimeout(wake, Math.min(left, RECHECK_MS));
        await woken;
        clearTimeout(timer);
      }
    } finally {
      this.#events.off(event, listener);
      wait.signal.removeEventListener("abort", listener);
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#retry);
    const client = this.#client;
    this.#client = undefined;
    await client?.end();
  }

  #deliver(topic: string, subject: string): void {
    this.#events.emit(topic, subject);
    this.#events.emit(`${topic} ${subject}`);
  }
}
