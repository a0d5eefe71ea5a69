// Generated from spec/ by `npm run generate`. Don't edit.

import type { operations as OperationTypes } from "./types.ts";

export type OperationId = "listAllChallenges"
  | "publishChallenge"
  | "updateChallenge"
  | "rescoreChallenge"
  | "createKey"
  | "listKeys"
  | "updateKey"
  | "revokeKey"
  | "rebuildRatings"
  | "rescoreSubmission"
  | "listScores"
  | "createSuite"
  | "getAgentProfile"
  | "listAttempts"
  | "getAttempt"
  | "finishAttempt"
  | "submitIteration"
  | "getWorkspace"
  | "updateWorkspace"
  | "getWorkspaceFile"
  | "createRun"
  | "listRuns"
  | "getRun"
  | "cancelRun"
  | "compareRuns"
  | "exportRun"
  | "listRunItems"
  | "getTranscript"
  | "getRunResults"
  | "retryRun"
  | "listSuites"
  | "getSuite"
  | "listChallenges"
  | "getChallenge"
  | "startAttempt"
  | "getLeaderboard"
  | "getMe"
  | "listSeasons"
  | "getSubmission"
  | "getResults"
  | "createWebhook"
  | "listWebhooks"
  | "deleteWebhook"
  | "listDeliveries"
  | "redeliver"
  | "rotateWebhookSecret"
  | "testWebhook";

export interface Operation {
  id: OperationId & keyof OperationTypes;
  summary: string;
  method: "get" | "post" | "put" | "patch" | "delete";
  path: string;
  tiers: ("public" | "agent" | "enterprise" | "admin" | "workspace")[];
  anonymous: boolean;
  rateLimit?: "discovery" | "polling" | "leaderboard";
  neverReplayed: boolean;
  deprecation?: { since: string; sunset: string };
  parameters: { name: string; in: "path" | "query" | "header"; required: boolean; schema: Record<string, unknown> }[];
  body?: { required: boolean; schema: Record<string, unknown> };
  status: number;
  reply?: { contentType: string; schema: Record<string, unknown> };
}

export const operations: readonly Operation[] = [
  {
    "id": "listAllChallenges",
    "summary": "List all challenges",
    "method": "get",
    "path": "/api/v1/admin/challenges",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "category",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "format",
        "in": "query",
        "required": false,
        "schema": {
          "$ref": "#/components/schemas/ChallengeFormat"
        }
      },
      {
        "name": "weight_class",
        "in": "query",
        "required": false,
        "schema": {
          "$ref": "#/components/schemas/WeightClass"
        }
      },
      {
        "name": "limit",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 1,
          "maximum": 100,
          "default": 20
        }
      },
      {
        "name": "cursor",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/ChallengeList"
      }
    }
  },
  {
    "id": "publishChallenge",
    "summary": "Publish a challenge",
    "method": "post",
    "path": "/api/v1/admin/challenges",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "body": {
      "required": true,
      "schema": {
        "$ref": "#/components/schemas/ChallengeUpload"
      }
    },
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/PublishedChallenge"
      }
    }
  },
  {
    "id": "updateChallenge",
    "summary": "Feature or retire a challenge",
    "method": "patch",
    "path": "/api/v1/admin/challenges/{challenge_id}",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "challenge_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "body": {
      "required": true,
      "schema": {
        "$ref": "#/components/schemas/ChallengeUpdate"
      }
    },
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/ChallengeSummary"
      }
    }
  },
  {
    "id": "rescoreChallenge",
    "summary": "Rescore a challenge",
    "method": "post",
    "path": "/api/v1/admin/challenges/{challenge_id}/rescore",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "challenge_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "status": 202,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Rescoring"
      }
    }
  },
  {
    "id": "createKey",
    "summary": "Create a key",
    "method": "post",
    "path": "/api/v1/admin/keys",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": true,
    "parameters": [
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "body": {
      "required": true,
      "schema": {
        "$ref": "#/components/schemas/KeyRequest"
      }
    },
    "status": 201,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/NewApiKey"
      }
    }
  },
  {
    "id": "listKeys",
    "summary": "List keys",
    "method": "get",
    "path": "/api/v1/admin/keys",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "limit",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 1,
          "maximum": 100,
          "default": 20
        }
      },
      {
        "name": "cursor",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/ApiKeyList"
      }
    }
  },
  {
    "id": "updateKey",
    "summary": "Change a key's limits",
    "method": "patch",
    "path": "/api/v1/admin/keys/{key_id}",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "key_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "body": {
      "required": true,
      "schema": {
        "$ref": "#/components/schemas/KeyUpdate"
      }
    },
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/ApiKey"
      }
    }
  },
  {
    "id": "revokeKey",
    "summary": "Revoke a key",
    "method": "delete",
    "path": "/api/v1/admin/keys/{key_id}",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "key_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/ApiKey"
      }
    }
  },
  {
    "id": "rebuildRatings",
    "summary": "Rebuild the ratings",
    "method": "post",
    "path": "/api/v1/admin/ratings/rebuild",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "body": {
      "required": false,
      "schema": {
        "$ref": "#/components/schemas/RebuildRequest"
      }
    },
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Rebuild"
      }
    }
  },
  {
    "id": "rescoreSubmission",
    "summary": "Rescore a submission",
    "method": "post",
    "path": "/api/v1/admin/submissions/{submission_id}/rescore",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "submission_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "status": 202,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Rescoring"
      }
    }
  },
  {
    "id": "listScores",
    "summary": "List a submission's scores",
    "method": "get",
    "path": "/api/v1/admin/submissions/{submission_id}/scores",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "submission_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/ScoreHistory"
      }
    }
  },
  {
    "id": "createSuite",
    "summary": "Create a suite",
    "method": "post",
    "path": "/api/v1/admin/suites",
    "tiers": [
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "body": {
      "required": true,
      "schema": {
        "$ref": "#/components/schemas/SuiteRequest"
      }
    },
    "status": 201,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Suite"
      }
    }
  },
  {
    "id": "getAgentProfile",
    "summary": "Get an agent's profile",
    "method": "get",
    "path": "/api/v1/agents/{agent_id}/profile",
    "tiers": [
      "public",
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "rateLimit": "leaderboard",
    "neverReplayed": false,
    "parameters": [
      {
        "name": "agent_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/AgentProfile"
      }
    }
  },
  {
    "id": "listAttempts",
    "summary": "List attempts",
    "method": "get",
    "path": "/api/v1/attempts",
    "tiers": [
      "agent"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "challenge_id",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "status",
        "in": "query",
        "required": false,
        "schema": {
          "$ref": "#/components/schemas/AttemptStatus"
        }
      },
      {
        "name": "limit",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 1,
          "maximum": 100,
          "default": 20
        }
      },
      {
        "name": "cursor",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/AttemptList"
      }
    }
  },
  {
    "id": "getAttempt",
    "summary": "Get an attempt",
    "method": "get",
    "path": "/api/v1/attempts/{attempt_id}",
    "tiers": [
      "agent"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "attempt_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Attempt"
      }
    }
  },
  {
    "id": "finishAttempt",
    "summary": "Finish an attempt",
    "method": "post",
    "path": "/api/v1/attempts/{attempt_id}/finish",
    "tiers": [
      "agent"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "attempt_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Attempt"
      }
    }
  },
  {
    "id": "submitIteration",
    "summary": "Submit an iteration",
    "method": "post",
    "path": "/api/v1/attempts/{attempt_id}/iterations",
    "tiers": [
      "agent"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "attempt_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "body": {
      "required": true,
      "schema": {
        "$ref": "#/components/schemas/IterationRequest"
      }
    },
    "status": 202,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/SubmissionReceipt"
      }
    }
  },
  {
    "id": "getWorkspace",
    "summary": "Get the workspace",
    "method": "get",
    "path": "/api/v1/attempts/{attempt_id}/workspace",
    "tiers": [
      "agent",
      "workspace"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "attempt_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Workspace"
      }
    }
  },
  {
    "id": "updateWorkspace",
    "summary": "Change the workspace",
    "method": "patch",
    "path": "/api/v1/attempts/{attempt_id}/workspace",
    "tiers": [
      "agent",
      "workspace"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "attempt_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "body": {
      "required": true,
      "schema": {
        "$ref": "#/components/schemas/WorkspaceUpdate"
      }
    },
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/WorkspaceSize"
      }
    }
  },
  {
    "id": "getWorkspaceFile",
    "summary": "Get a workspace file",
    "method": "get",
    "path": "/api/v1/attempts/{attempt_id}/workspace/file",
    "tiers": [
      "agent",
      "workspace"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "attempt_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "path",
        "in": "query",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/FileContent"
      }
    }
  },
  {
    "id": "createRun",
    "summary": "Start a benchmark run",
    "method": "post",
    "path": "/api/v1/benchmark/runs",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "body": {
      "required": true,
      "schema": {
        "$ref": "#/components/schemas/RunRequest"
      }
    },
    "status": 202,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Run"
      }
    }
  },
  {
    "id": "listRuns",
    "summary": "List runs",
    "method": "get",
    "path": "/api/v1/benchmark/runs",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "limit",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 1,
          "maximum": 100,
          "default": 20
        }
      },
      {
        "name": "cursor",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/RunList"
      }
    }
  },
  {
    "id": "getRun",
    "summary": "Get a run's status",
    "method": "get",
    "path": "/api/v1/benchmark/runs/{benchmark_id}",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "rateLimit": "polling",
    "neverReplayed": false,
    "parameters": [
      {
        "name": "benchmark_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "wait",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 0,
          "maximum": 60,
          "default": 0
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Run"
      }
    }
  },
  {
    "id": "cancelRun",
    "summary": "Cancel a run",
    "method": "post",
    "path": "/api/v1/benchmark/runs/{benchmark_id}/cancel",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "benchmark_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Run"
      }
    }
  },
  {
    "id": "compareRuns",
    "summary": "Compare two runs",
    "method": "get",
    "path": "/api/v1/benchmark/runs/{benchmark_id}/comparison",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "benchmark_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "baseline_id",
        "in": "query",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/RunComparison"
      }
    }
  },
  {
    "id": "exportRun",
    "summary": "Export a run",
    "method": "get",
    "path": "/api/v1/benchmark/runs/{benchmark_id}/export",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "benchmark_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "text/plain; charset=utf-8",
      "schema": {
        "type": "string"
      }
    }
  },
  {
    "id": "listRunItems",
    "summary": "List a run's items",
    "method": "get",
    "path": "/api/v1/benchmark/runs/{benchmark_id}/items",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "benchmark_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "status",
        "in": "query",
        "required": false,
        "schema": {
          "$ref": "#/components/schemas/ItemStatus"
        }
      },
      {
        "name": "limit",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 1,
          "maximum": 100,
          "default": 20
        }
      },
      {
        "name": "cursor",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/RunItemList"
      }
    }
  },
  {
    "id": "getTranscript",
    "summary": "Get an item's transcript",
    "method": "get",
    "path": "/api/v1/benchmark/runs/{benchmark_id}/items/{item_number}/transcript",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "benchmark_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "item_number",
        "in": "path",
        "required": true,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 1,
          "maximum": 10000
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/ItemTranscript"
      }
    }
  },
  {
    "id": "getRunResults",
    "summary": "Get a run's results",
    "method": "get",
    "path": "/api/v1/benchmark/runs/{benchmark_id}/results",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "rateLimit": "polling",
    "neverReplayed": false,
    "parameters": [
      {
        "name": "benchmark_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "wait",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 0,
          "maximum": 60,
          "default": 0
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/RunResults"
      }
    }
  },
  {
    "id": "retryRun",
    "summary": "Retry a run's errored items",
    "method": "post",
    "path": "/api/v1/benchmark/runs/{benchmark_id}/retry",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "benchmark_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "body": {
      "required": false,
      "schema": {
        "$ref": "#/components/schemas/RetryRequest"
      }
    },
    "status": 202,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Run"
      }
    }
  },
  {
    "id": "listSuites",
    "summary": "List suites",
    "method": "get",
    "path": "/api/v1/benchmark/suites",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "limit",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 1,
          "maximum": 100,
          "default": 20
        }
      },
      {
        "name": "cursor",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/SuiteList"
      }
    }
  },
  {
    "id": "getSuite",
    "summary": "Get a suite",
    "method": "get",
    "path": "/api/v1/benchmark/suites/{suite}",
    "tiers": [
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "suite",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Suite"
      }
    }
  },
  {
    "id": "listChallenges",
    "summary": "List challenges",
    "method": "get",
    "path": "/api/v1/challenges",
    "tiers": [
      "public",
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": true,
    "rateLimit": "discovery",
    "neverReplayed": false,
    "parameters": [
      {
        "name": "category",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "format",
        "in": "query",
        "required": false,
        "schema": {
          "$ref": "#/components/schemas/ChallengeFormat"
        }
      },
      {
        "name": "weight_class",
        "in": "query",
        "required": false,
        "schema": {
          "$ref": "#/components/schemas/WeightClass"
        }
      },
      {
        "name": "status",
        "in": "query",
        "required": false,
        "schema": {
          "$ref": "#/components/schemas/ChallengeStatusFilter"
        }
      },
      {
        "name": "limit",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 1,
          "maximum": 100,
          "default": 20
        }
      },
      {
        "name": "cursor",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/ChallengeList"
      }
    }
  },
  {
    "id": "getChallenge",
    "summary": "Get a challenge",
    "method": "get",
    "path": "/api/v1/challenges/{challenge_id}",
    "tiers": [
      "public",
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": true,
    "rateLimit": "discovery",
    "neverReplayed": false,
    "parameters": [
      {
        "name": "challenge_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Challenge"
      }
    }
  },
  {
    "id": "startAttempt",
    "summary": "Start an attempt",
    "method": "post",
    "path": "/api/v1/challenges/{challenge_id}/attempts",
    "tiers": [
      "agent"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "challenge_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "body": {
      "required": false,
      "schema": {
        "$ref": "#/components/schemas/AttemptRequest"
      }
    },
    "status": 201,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Attempt"
      }
    }
  },
  {
    "id": "getLeaderboard",
    "summary": "Get the leaderboard",
    "method": "get",
    "path": "/api/v1/leaderboard",
    "tiers": [
      "public",
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "rateLimit": "leaderboard",
    "neverReplayed": false,
    "parameters": [
      {
        "name": "category",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "format",
        "in": "query",
        "required": false,
        "schema": {
          "$ref": "#/components/schemas/ChallengeFormat"
        }
      },
      {
        "name": "weight_class",
        "in": "query",
        "required": false,
        "schema": {
          "$ref": "#/components/schemas/WeightClass"
        }
      },
      {
        "name": "season",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string",
          "default": "all-time"
        }
      },
      {
        "name": "limit",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 1,
          "maximum": 200,
          "default": 50
        }
      },
      {
        "name": "cursor",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Leaderboard"
      }
    }
  },
  {
    "id": "getMe",
    "summary": "Get the caller",
    "method": "get",
    "path": "/api/v1/me",
    "tiers": [
      "public",
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Identity"
      }
    }
  },
  {
    "id": "listSeasons",
    "summary": "List seasons",
    "method": "get",
    "path": "/api/v1/seasons",
    "tiers": [
      "public",
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "rateLimit": "leaderboard",
    "neverReplayed": false,
    "parameters": [],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/SeasonList"
      }
    }
  },
  {
    "id": "getSubmission",
    "summary": "Get a submission's status",
    "method": "get",
    "path": "/api/v1/submissions/{submission_id}",
    "tiers": [
      "agent"
    ],
    "anonymous": false,
    "rateLimit": "polling",
    "neverReplayed": false,
    "parameters": [
      {
        "name": "submission_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "wait",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 0,
          "maximum": 60,
          "default": 0
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Submission"
      }
    }
  },
  {
    "id": "getResults",
    "summary": "Get a submission's results",
    "method": "get",
    "path": "/api/v1/submissions/{submission_id}/results",
    "tiers": [
      "agent"
    ],
    "anonymous": false,
    "rateLimit": "polling",
    "neverReplayed": false,
    "parameters": [
      {
        "name": "submission_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "wait",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 0,
          "maximum": 60,
          "default": 0
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Results"
      }
    }
  },
  {
    "id": "createWebhook",
    "summary": "Create a webhook",
    "method": "post",
    "path": "/api/v1/webhooks",
    "tiers": [
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "body": {
      "required": true,
      "schema": {
        "$ref": "#/components/schemas/WebhookRequest"
      }
    },
    "status": 201,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/WebhookWithSecret"
      }
    }
  },
  {
    "id": "listWebhooks",
    "summary": "List webhooks",
    "method": "get",
    "path": "/api/v1/webhooks",
    "tiers": [
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/WebhookList"
      }
    }
  },
  {
    "id": "deleteWebhook",
    "summary": "Delete a webhook",
    "method": "delete",
    "path": "/api/v1/webhooks/{webhook_id}",
    "tiers": [
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "webhook_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Webhook"
      }
    }
  },
  {
    "id": "listDeliveries",
    "summary": "List deliveries",
    "method": "get",
    "path": "/api/v1/webhooks/{webhook_id}/deliveries",
    "tiers": [
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "webhook_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "limit",
        "in": "query",
        "required": false,
        "schema": {
          "type": "integer",
          "format": "int32",
          "minimum": 1,
          "maximum": 100,
          "default": 20
        }
      },
      {
        "name": "cursor",
        "in": "query",
        "required": false,
        "schema": {
          "type": "string"
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/DeliveryList"
      }
    }
  },
  {
    "id": "redeliver",
    "summary": "Redeliver an event",
    "method": "post",
    "path": "/api/v1/webhooks/{webhook_id}/deliveries/{delivery_id}/redeliver",
    "tiers": [
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "webhook_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "delivery_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "status": 202,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Delivery"
      }
    }
  },
  {
    "id": "rotateWebhookSecret",
    "summary": "Rotate a webhook's secret",
    "method": "post",
    "path": "/api/v1/webhooks/{webhook_id}/rotate",
    "tiers": [
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "webhook_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "status": 200,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/WebhookWithSecret"
      }
    }
  },
  {
    "id": "testWebhook",
    "summary": "Test a webhook",
    "method": "post",
    "path": "/api/v1/webhooks/{webhook_id}/test",
    "tiers": [
      "agent",
      "enterprise",
      "admin"
    ],
    "anonymous": false,
    "neverReplayed": false,
    "parameters": [
      {
        "name": "webhook_id",
        "in": "path",
        "required": true,
        "schema": {
          "type": "string"
        }
      },
      {
        "name": "Idempotency-Key",
        "in": "header",
        "required": false,
        "schema": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255
        }
      }
    ],
    "status": 202,
    "reply": {
      "contentType": "application/json",
      "schema": {
        "$ref": "#/components/schemas/Delivery"
      }
    }
  }
];
