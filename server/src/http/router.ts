import { Router } from "@koa/router";
import { LRUCache } from "lru-cache";

type Match = ReturnType<Router["match"]>;

/** The router tries every route on every request. This one remembers what the latest paths matched. */
export class RememberingRouter extends Router {
  readonly #matches = new LRUCache<string, Match>({ max: 1000 });

  override match(path: string, method: string): Match {
    const key = `${method} ${path}`;
    let match = this.#matches.get(key);
    if (!match) this.#matches.set(key, (match = super.match(path, method)));
    return match;
  }
}
