import type { RequestListener } from "node:http";
import { Router, type RouterContext, type RouterMiddleware } from "@koa/router";
import Koa, { type DefaultState } from "koa";
import { operations } from "../../../generated/operations.ts";
import { nothingCanScore } from "../attempts/admission.ts";
import { isOutage } from "../platform/database.ts";
import { Problem } from "../platform/errors.ts";
import { newId } from "../platform/ids.ts";
import { canScore } from "../platform/nodes.ts";
import type { OutageWatch } from "../platform/outages.ts";
import { newestContract } from "./contract.ts";
import { beginDraft, sendDraft } from "./draft.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import type { Api } from "./operation.ts";
import { problemFor, sendProblem } from "./problems.ts";
import { rememberingRoutes } from "./router.ts";
import { addVersion } from "./versions.ts";

/** Gives each request an id, turns every error into a problem, and logs and counts the outcome. */
function outermost({ log }: Api, outages: OutageWatch, metrics: Metrics): RouterMiddleware {
  return async (ctx, next) => {
    const began = performance.now();
    const requestId = newId("req");
    const draft = beginDraft(ctx, { "X-Request-Id": requestId, "X-Content-Type-Options": "nosniff" });
    let err: unknown;
    try {
      await next();
    } catch (error) {
      if (!(error instanceof Problem)) err = error;
      if (isOutage(error)) outages.noteRefusal();
      sendProblem(ctx, problemFor(error), requestId);
    }
    sendDraft(ctx, draft);
    const ms = performance.now() - began;
    const { method } = ctx.request;
    const { status } = ctx.response;
    // The route's name stands in for the path, which can hold a secret link.
    const operation = String(ctx.routerName ?? "other");
    metrics.countRequest(operation, status, ms / 1000);
    const level = err ? "error" : method === "GET" && status < 400 ? "debug" : "info";
    if (log.isLevelEnabled(level))
      log[level]({ requestId, method, operation, status, ms: Math.round(ms), err }, "request");
  };
}

function noRoute(router: Router): RouterMiddleware {
  return (ctx) => {
    const allowed = router.match(ctx.path, ctx.method).path.flatMap((route) => route.methods);
    if (allowed.length === 0) {
      throw new Problem(
        404,
        "no_such_operation",
        `Nothing is at this path. /api/${newestContract.version}/openapi.json lists the operations.`,
      );
    }
    ctx.set("Allow", allowed.join(", "));
    throw new Problem(405, "method_not_allowed", `This path takes ${allowed.join(", ")}, not ${ctx.method}.`);
  };
}

export function createApp(api: Api, outages: OutageWatch, addPages: (router: Router) => void): RequestListener {
  const metrics = createMetrics(api.db);
  const router = new Router({ sensitive: true });
  addVersion(router, api, { contract: newestContract, operations, handlers: api.handlers });
  router.get("health", "/healthz", async (ctx) => {
    if (!(await canScore(api.db))) throw nothingCanScore();
    ctx.body = { status: "ok" };
  });
  router.get("metrics", "/metrics", async (ctx) => {
    await api.gate(ctx.get("Authorization"), { tiers: ["admin"], anonymous: false });
    ctx.set("Content-Type", metrics.contentType);
    ctx.body = await metrics.render();
  });
  addPages(router);

  const app = new Koa<DefaultState, RouterContext>({
    proxy: api.settings.proxies > 0,
    maxIpsCount: api.settings.proxies,
  });
  app.on("error", (err) => api.log.debug({ err }, "a connection failed"));
  app
    .use(outermost(api, outages, metrics))
    .use(rememberingRoutes(router))
    .use(noRoute(router));
  const handle = app.callback();
  return (request, response) => void handle(request, response);
}
