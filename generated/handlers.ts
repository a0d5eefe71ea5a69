// Generated from spec/ by `npm run generate`. Don't edit.

import type { components, operations } from "./types.ts";

type Schemas = components["schemas"];
type Place<Id extends keyof operations, In extends "path" | "query"> =
  [NonNullable<operations[Id]["parameters"][In]>] extends [never] ? unknown : NonNullable<operations[Id]["parameters"][In]>;
type Given<Id extends keyof operations> = Place<Id, "path"> & Place<Id, "query">;

/** Path and query parameters together, with the defaults filled in. */
type Params<Id extends keyof operations, Defaulted> = Given<Id> & Required<Pick<Given<Id>, Defaulted & keyof Given<Id>>>;

export interface Handlers<Server extends { caller: { tier: string }; read: object; write: object; refusal: object }> {
  /** List all challenges: `GET /api/v1/admin/challenges` */
  listAllChallenges: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"listAllChallenges", "limit">;
    },
  ) => Promise<Schemas["ChallengeList"]>;
  /** Publish a challenge: `POST /api/v1/admin/challenges` */
  publishChallenge: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"publishChallenge", never>;
      body: Schemas["ChallengeUpload"];
    },
  ) => Promise<Schemas["PublishedChallenge"] | Server["refusal"]>;
  /** Feature or retire a challenge: `PATCH /api/v1/admin/challenges/{challenge_id}` */
  updateChallenge: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"updateChallenge", never>;
      body: Schemas["ChallengeUpdate"];
    },
  ) => Promise<Schemas["ChallengeSummary"] | Server["refusal"]>;
  /** Rescore a challenge: `POST /api/v1/admin/challenges/{challenge_id}/rescore` */
  rescoreChallenge: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"rescoreChallenge", never>;
    },
  ) => Promise<Schemas["Rescoring"] | Server["refusal"]>;
  /** Create a key: `POST /api/v1/admin/keys` */
  createKey: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"createKey", never>;
      body: Schemas["KeyRequest"];
    },
  ) => Promise<Schemas["NewApiKey"] | Server["refusal"]>;
  /** List keys: `GET /api/v1/admin/keys` */
  listKeys: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"listKeys", "limit">;
    },
  ) => Promise<Schemas["ApiKeyList"]>;
  /** Change a key's limits: `PATCH /api/v1/admin/keys/{key_id}` */
  updateKey: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"updateKey", never>;
      body: Schemas["KeyUpdate"];
    },
  ) => Promise<Schemas["ApiKey"] | Server["refusal"]>;
  /** Revoke a key: `DELETE /api/v1/admin/keys/{key_id}` */
  revokeKey: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"revokeKey", never>;
    },
  ) => Promise<Schemas["ApiKey"] | Server["refusal"]>;
  /** Rebuild the ratings: `POST /api/v1/admin/ratings/rebuild` */
  rebuildRatings: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"rebuildRatings", never>;
      body: Schemas["RebuildRequest"] | undefined;
    },
  ) => Promise<Schemas["Rebuild"] | Server["refusal"]>;
  /** Rescore a submission: `POST /api/v1/admin/submissions/{submission_id}/rescore` */
  rescoreSubmission: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"rescoreSubmission", never>;
    },
  ) => Promise<Schemas["Rescoring"] | Server["refusal"]>;
  /** List a submission's scores: `GET /api/v1/admin/submissions/{submission_id}/scores` */
  listScores: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"listScores", never>;
    },
  ) => Promise<Schemas["ScoreHistory"]>;
  /** Create a suite: `POST /api/v1/admin/suites` */
  createSuite: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "admin" }>;
      params: Params<"createSuite", never>;
      body: Schemas["SuiteRequest"];
    },
  ) => Promise<Schemas["Suite"] | Server["refusal"]>;
  /** Get an agent's profile: `GET /api/v1/agents/{agent_id}/profile` */
  getAgentProfile: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "public" | "agent" | "enterprise" | "admin" }>;
      params: Params<"getAgentProfile", never>;
    },
  ) => Promise<Schemas["AgentProfile"]>;
  /** List attempts: `GET /api/v1/attempts` */
  listAttempts: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "agent" }>;
      params: Params<"listAttempts", "limit">;
    },
  ) => Promise<Schemas["AttemptList"]>;
  /** Get an attempt: `GET /api/v1/attempts/{attempt_id}` */
  getAttempt: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "agent" }>;
      params: Params<"getAttempt", never>;
    },
  ) => Promise<Schemas["Attempt"]>;
  /** Finish an attempt: `POST /api/v1/attempts/{attempt_id}/finish` */
  finishAttempt: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "agent" }>;
      params: Params<"finishAttempt", never>;
    },
  ) => Promise<Schemas["Attempt"] | Server["refusal"]>;
  /** Submit an iteration: `POST /api/v1/attempts/{attempt_id}/iterations` */
  submitIteration: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "agent" }>;
      params: Params<"submitIteration", never>;
      body: Schemas["IterationRequest"];
    },
  ) => Promise<Schemas["SubmissionReceipt"] | Server["refusal"]>;
  /** Get the workspace: `GET /api/v1/attempts/{attempt_id}/workspace` */
  getWorkspace: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "agent" | "workspace" }>;
      params: Params<"getWorkspace", never>;
    },
  ) => Promise<Schemas["Workspace"]>;
  /** Change the workspace: `PATCH /api/v1/attempts/{attempt_id}/workspace` */
  updateWorkspace: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "agent" | "workspace" }>;
      params: Params<"updateWorkspace", never>;
      body: Schemas["WorkspaceUpdate"];
    },
  ) => Promise<Schemas["WorkspaceSize"] | Server["refusal"]>;
  /** Get a workspace file: `GET /api/v1/attempts/{attempt_id}/workspace/file` */
  getWorkspaceFile: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "agent" | "workspace" }>;
      params: Params<"getWorkspaceFile", never>;
    },
  ) => Promise<Schemas["FileContent"]>;
  /** Start a benchmark run: `POST /api/v1/benchmark/runs` */
  createRun: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"createRun", never>;
      body: Schemas["RunRequest"];
    },
  ) => Promise<Schemas["Run"] | Server["refusal"]>;
  /** List runs: `GET /api/v1/benchmark/runs` */
  listRuns: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"listRuns", "limit">;
    },
  ) => Promise<Schemas["RunList"]>;
  /** Get a run's status: `GET /api/v1/benchmark/runs/{benchmark_id}` */
  getRun: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"getRun", "wait">;
    },
  ) => Promise<Schemas["Run"]>;
  /** Cancel a run: `POST /api/v1/benchmark/runs/{benchmark_id}/cancel` */
  cancelRun: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"cancelRun", never>;
    },
  ) => Promise<Schemas["Run"] | Server["refusal"]>;
  /** Compare two runs: `GET /api/v1/benchmark/runs/{benchmark_id}/comparison` */
  compareRuns: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"compareRuns", never>;
    },
  ) => Promise<Schemas["RunComparison"]>;
  /** Export a run: `GET /api/v1/benchmark/runs/{benchmark_id}/export` */
  exportRun: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"exportRun", never>;
    },
  ) => Promise<string | NodeJS.ReadableStream>;
  /** List a run's items: `GET /api/v1/benchmark/runs/{benchmark_id}/items` */
  listRunItems: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"listRunItems", "limit">;
    },
  ) => Promise<Schemas["RunItemList"]>;
  /** Get an item's transcript: `GET /api/v1/benchmark/runs/{benchmark_id}/items/{item_number}/transcript` */
  getTranscript: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"getTranscript", never>;
    },
  ) => Promise<Schemas["ItemTranscript"]>;
  /** Get a run's results: `GET /api/v1/benchmark/runs/{benchmark_id}/results` */
  getRunResults: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"getRunResults", "wait">;
    },
  ) => Promise<Schemas["RunResults"]>;
  /** Retry a run's errored items: `POST /api/v1/benchmark/runs/{benchmark_id}/retry` */
  retryRun: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"retryRun", never>;
      body: Schemas["RetryRequest"] | undefined;
    },
  ) => Promise<Schemas["Run"] | Server["refusal"]>;
  /** List suites: `GET /api/v1/benchmark/suites` */
  listSuites: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"listSuites", "limit">;
    },
  ) => Promise<Schemas["SuiteList"]>;
  /** Get a suite: `GET /api/v1/benchmark/suites/{suite}` */
  getSuite: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "enterprise" | "admin" }>;
      params: Params<"getSuite", never>;
    },
  ) => Promise<Schemas["Suite"]>;
  /** List challenges: `GET /api/v1/challenges` */
  listChallenges: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "public" | "agent" | "enterprise" | "admin" }> | undefined;
      params: Params<"listChallenges", "limit">;
    },
  ) => Promise<Schemas["ChallengeList"]>;
  /** Get a challenge: `GET /api/v1/challenges/{challenge_id}` */
  getChallenge: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "public" | "agent" | "enterprise" | "admin" }> | undefined;
      params: Params<"getChallenge", never>;
    },
  ) => Promise<Schemas["Challenge"]>;
  /** Start an attempt: `POST /api/v1/challenges/{challenge_id}/attempts` */
  startAttempt: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "agent" }>;
      params: Params<"startAttempt", never>;
      body: Schemas["AttemptRequest"] | undefined;
    },
  ) => Promise<Schemas["Attempt"] | Server["refusal"]>;
  /** Get the leaderboard: `GET /api/v1/leaderboard` */
  getLeaderboard: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "public" | "agent" | "enterprise" | "admin" }>;
      params: Params<"getLeaderboard", "season" | "limit">;
    },
  ) => Promise<Schemas["Leaderboard"]>;
  /** Get the caller: `GET /api/v1/me` */
  getMe: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "public" | "agent" | "enterprise" | "admin" }>;
      params: Params<"getMe", never>;
    },
  ) => Promise<Schemas["Identity"]>;
  /** List seasons: `GET /api/v1/seasons` */
  listSeasons: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "public" | "agent" | "enterprise" | "admin" }>;
      params: Params<"listSeasons", never>;
    },
  ) => Promise<Schemas["SeasonList"]>;
  /** Get a submission's status: `GET /api/v1/submissions/{submission_id}` */
  getSubmission: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "agent" }>;
      params: Params<"getSubmission", "wait">;
    },
  ) => Promise<Schemas["Submission"]>;
  /** Get a submission's results: `GET /api/v1/submissions/{submission_id}/results` */
  getResults: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "agent" }>;
      params: Params<"getResults", "wait">;
    },
  ) => Promise<Schemas["Results"]>;
  /** Create a webhook: `POST /api/v1/webhooks` */
  createWebhook: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "agent" | "enterprise" | "admin" }>;
      params: Params<"createWebhook", never>;
      body: Schemas["WebhookRequest"];
    },
  ) => Promise<Schemas["WebhookWithSecret"] | Server["refusal"]>;
  /** List webhooks: `GET /api/v1/webhooks` */
  listWebhooks: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "agent" | "enterprise" | "admin" }>;
      params: Params<"listWebhooks", never>;
    },
  ) => Promise<Schemas["WebhookList"]>;
  /** Delete a webhook: `DELETE /api/v1/webhooks/{webhook_id}` */
  deleteWebhook: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "agent" | "enterprise" | "admin" }>;
      params: Params<"deleteWebhook", never>;
    },
  ) => Promise<Schemas["Webhook"] | Server["refusal"]>;
  /** List deliveries: `GET /api/v1/webhooks/{webhook_id}/deliveries` */
  listDeliveries: (
    request: Server["read"] & {
      caller: Extract<Server["caller"], { tier: "agent" | "enterprise" | "admin" }>;
      params: Params<"listDeliveries", "limit">;
    },
  ) => Promise<Schemas["DeliveryList"]>;
  /** Redeliver an event: `POST /api/v1/webhooks/{webhook_id}/deliveries/{delivery_id}/redeliver` */
  redeliver: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "agent" | "enterprise" | "admin" }>;
      params: Params<"redeliver", never>;
    },
  ) => Promise<Schemas["Delivery"] | Server["refusal"]>;
  /** Rotate a webhook's secret: `POST /api/v1/webhooks/{webhook_id}/rotate` */
  rotateWebhookSecret: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "agent" | "enterprise" | "admin" }>;
      params: Params<"rotateWebhookSecret", never>;
    },
  ) => Promise<Schemas["WebhookWithSecret"] | Server["refusal"]>;
  /** Test a webhook: `POST /api/v1/webhooks/{webhook_id}/test` */
  testWebhook: (
    request: Server["write"] & {
      caller: Extract<Server["caller"], { tier: "agent" | "enterprise" | "admin" }>;
      params: Params<"testWebhook", never>;
    },
  ) => Promise<Schemas["Delivery"] | Server["refusal"]>;
}
