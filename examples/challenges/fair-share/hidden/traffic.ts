import type { Random } from "bouts/test";

export interface Arrival {
  tick: number;
  tenant: string;
  cost: number;
  interactive: boolean;
  deadline: number | null;
}

interface Stream {
  from?: number;
  to?: number;
  costs?: [number, number];
  interactive?: boolean;
  /** Ticks from a request's arrival to its deadline. */
  patience?: number;
}

/** The inputs of one run, built stream by stream. Tenants are known by their position. */
export class Traffic {
  readonly tenants: string[];
  readonly weights: number[];
  readonly limits: number[];
  readonly arrivals: Arrival[] = [];
  outage: [from: number, retryAt: number] = [0, 0];
  readonly #random: Random;
  readonly #limit: number;

  constructor(random: Random, weights: number[], ticks = 260) {
    this.#random = random;
    this.weights = weights;
    this.tenants = weights.map((_, index) => `${random.word(4)}${index}`);
    this.#limit = Math.max(80, 10 * this.#totalWeight()) + random.int(0, 20);
    this.limits = Array.from({ length: ticks }, () => this.#limit);
  }

  /** Asks for `load` times the limit, spread over the ticks. */
  flood(tenant: number, load: number, stream: Stream = {}): this {
    const { from = 0, to = this.limits.length } = stream;
    let owed = 0;
    for (let tick = from; tick < to; tick++) {
      owed += (load * this.#limit) / 10;
      while (owed > 0) owed -= this.#add(tenant, tick, stream);
    }
    return this;
  }

  /** Asks for `windows` windows' worth of units at once. */
  dump(tenant: number, windows: number, stream: Stream = {}): this {
    return this.flood(tenant, windows * 10, { ...stream, to: (stream.from ?? 0) + 1 });
  }

  /** A light stream, in bursts at least a window apart. It stops in time for its waits to be seen. */
  trickle(tenant: number, stream: Stream = {}): this {
    const allowance = Math.floor((Math.min(...this.limits) * (this.weights[tenant] ?? 0)) / this.#totalWeight() / 2);
    const [least, most] = stream.costs ?? [1, Math.min(10, allowance)];
    for (let tick = this.#random.int(20, 30); tick < this.limits.length - 41; tick += this.#random.int(10, 14)) {
      let left = allowance;
      while (left >= most) left -= this.#add(tenant, tick, { ...stream, costs: [least, most] });
    }
    return this;
  }

  #add(tenant: number, tick: number, { costs = [3, 10], interactive = false, patience }: Stream): number {
    const [cost, deadline] = [this.#random.int(...costs), patience === undefined ? null : tick + patience];
    this.arrivals.push({ tick, tenant: this.tenants[tenant] ?? "", cost, interactive, deadline });
    return cost;
  }

  #totalWeight(): number {
    return this.weights.reduce((total, weight) => total + weight, 0);
  }
}
