export type * from "../../generated/types.ts";
export type { Bout, BoutOptions, FinishOptions, Scored, Work } from "./bout.ts";
export { Bouts } from "./client.ts";
export { describeAttempt, describeBout, describeChallenge, describeResults } from "./describe.ts";
export { BoutsApiError, BoutsConnectionError, BoutsError, hasCode, type ErrorCode } from "./errors.ts";
export type { Pages } from "./pages.ts";
export * from "./resources/benchmarks.ts";

export { TelemetryRecorder } from "./telemetry.ts";
export type { ClientOptions, RequestOptions } from "./transport.ts";
export { verifyWebhook, type WebhookEvent } from "./verify-webhook.ts";
