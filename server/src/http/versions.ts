import type { Router } from "@koa/router";
import { operations } from "../../../generated/operations.ts";
import { newestContract, type Contract, type Route } from "./contract.ts";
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
  const prefix = contract === newestContract ? "" : `${contract.version}.`;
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

/** Every major version that is served. docs/contributing.md shows how an older one stays beside the newest. */
export function addVersions(router: Router, api: Api): void {
  addVersion(router, api, { contract: newestContract, operations, handlers: api.handlers });
}
