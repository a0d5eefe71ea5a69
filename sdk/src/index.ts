export type * from "../../generated/types.ts";
export { Bouts } from "./client.ts";
export { BoutsApiError, BoutsConnectionError, BoutsError } from "./errors.ts";
export type { Pages } from "./pages.ts";
export * from "./resources/benchmarks.ts";

export type { ClientOptions, RequestOptions } from "./transport.ts";
export { verifyWebhook, type WebhookEvent } from "./verify-webhook.ts";
