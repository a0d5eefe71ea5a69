import type { Router, RouterMiddleware } from "@koa/router";
import { LRUCache } from "lru-cache";

interface Match {
  method: string;
  routerName: string | symbol;
  params: Readonly<Record<string, string>>;
  serve: RouterMiddleware;
}

/**
 * The router tries every route and builds a chain for every request, which is a tenth of a cached read's time. This
 * remembers where it sent the latest paths. Each route must have a name of its own, and one handler.
 */
export function rememberingRoutes(router: Router): RouterMiddleware {
  const dispatch = router.routes();
  const matches = new LRUCache<string, Match>({ max: 1000 });
  return (ctx, next) => {
    const { method, path } = ctx.request;
    const match = matches.get(path);
    if (match?.method === method) {
      ctx.routerName = match.routerName;
      ctx.params = match.params;
      return match.serve(ctx, next);
    }
    const served = dispatch(ctx, next);
    const { routerName = "", params } = ctx;
    const [serve] = (router.route(routerName) || undefined)?.stack ?? [];
    if (serve) matches.set(path, { method, routerName, params: Object.freeze(params), serve });
    return served;
  };
}
