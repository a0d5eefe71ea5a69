import type { Router } from "@koa/router";
import type { Contract, Route } from "./contract.ts";
import { serveOperation, type Api, type Handler } from "./operation.ts";

/** What generated/ holds for one major version, and the handlers of its operations. */
export interface Version<Id extends string> {
  contract: Contract;
  operations: readonly (Route & { id: Id })[];
  handlers: Record<NoInfer<Id>, Handler>;
}

export function addVersion<Id extends string>(router: Router, api: Api, version: Version<Id>): void {
  const { contract, handlers } = version;
  // Logs and metrics show who still calls an older version.
  const prefix = contract.isOlder ? `${contract.version}.` : "";
  for (const operation of version.operations) {
    const { id, method, path } = operation;
    const serve = serveOperation(api, contract, operation, handlers[id]);
    router[method](prefix + id, path.replaceAll(/\{(\w+)\}/g, ":$1"), serve);
  }
  router.get(`${prefix}openapi`, `/api/${contract.version}/openapi.json`, (ctx) => {
    ctx.type = "json";
    ctx.body = contract.file;
  });
}
