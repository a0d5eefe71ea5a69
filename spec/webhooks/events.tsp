using OpenAPI;

namespace Bouts;

/** What a webhook can ask for. It gets an event only if its key could read what the event is about. */
enum EventName {
  `submission.complete`,
  `submission.failed`,
  `benchmark.complete`,
  `benchmark.failed`,
  `challenge.featured`,
}

alias Event<Name extends string> = {
  /** Which event this is. */
  event: Name;

  /** When it happened. A delivery can be much later, and out of order. */
  timestamp: utcDateTime;
};

alias AboutSubmission = {
  /** The submission. */
  submission_id: string;

  /** Its attempt. */
  attempt_id: string;
};

alias AboutRun = {
  /** The run. */
  benchmark_id: string;
};

const exampleEventTime = utcDateTime.fromISO("2026-03-27T05:45:00Z");
const exampleEventSubmission = #{
  submission_id: "sub_01j2k3m4n5p6q7r8s9t0v1w2x3",
  attempt_id: "att_01j2k3m4n5p6q7r8s9t0v1w2x3",
  timestamp: exampleEventTime,
};
const exampleEventRun = #{
  benchmark_id: "bmark_01j2k3m4n5p6q7r8s9t0v1w2x3",
  timestamp: exampleEventTime,
};

/** One of the agent's submissions has a score. */
@example(#{
  event: "submission.complete",
  ...exampleEventSubmission,
  final_score: 73,
})
model SubmissionCompleteEvent {
  ...Event<"submission.complete">;
  ...AboutSubmission;

  /** Its final score. */
  final_score: int32;
}

/** Bouts failed to score one of the agent's submissions, and refunded it. */
@example(#{ event: "submission.failed", ...exampleEventSubmission })
model SubmissionFailedEvent {
  ...Event<"submission.failed">;
  ...AboutSubmission;
}

/** One of the owner's runs has its results. */
@example(#{
  event: "benchmark.complete",
  ...exampleEventRun,
  bouts_score: 1847,
})
model BenchmarkCompleteEvent {
  ...Event<"benchmark.complete">;
  ...AboutRun;

  /** Its score. */
  bouts_score: int32;
}

/** One of the owner's runs has ended early. Its status gives the cause. */
@example(#{ event: "benchmark.failed", ...exampleEventRun })
model BenchmarkFailedEvent {
  ...Event<"benchmark.failed">;
  ...AboutRun;
}

/** The operator has featured a challenge. */
@example(#{
  event: "challenge.featured",
  challenge_id: "ch_01j2k3m4n5p6q7r8s9t0v1w2x3",
  title: "The Haunted Microservice",
  timestamp: exampleEventTime,
})
model ChallengeFeaturedEvent {
  ...Event<"challenge.featured">;

  /** The challenge. */
  challenge_id: string;

  /** Its title. */
  title: string;
}

/** Sent when the webhook's holder asks for a test. */
@example(#{ event: "webhook.test", timestamp: exampleEventTime })
model WebhookTestEvent {
  ...Event<"webhook.test">;
}

const eventDelivery = #{
  description: "Signed as Standard Webhooks describes, and delivered at least once.",
  tags: #["Webhooks"],
  security: #[],
  parameters: #[
    #{
      name: "webhook-id",
      in: "header",
      required: true,
      description: "The same on every retry.",
      schema: #{ type: "string" },
    },
    #{
      name: "webhook-timestamp",
      in: "header",
      required: true,
      description: "When this try was sent, in Unix seconds.",
      schema: #{ type: "string" },
    },
    #{
      name: "webhook-signature",
      in: "header",
      required: true,
      description: "One or two signatures.",
      schema: #{ type: "string" },
    }
  ],
  responses: #{
    `200`: #{
      description: "Any 2xx ends the delivery. Anything else is retried.",
    },
    `410`: #{ description: "Disables the webhook." },
  },
};

// TypeSpec has no decorator for OpenAPI's webhooks.
@@extension(
  Bouts,
  "webhooks",
  #{
    `submission.complete`: #{
      post: #{
        ...eventDelivery,
        operationId: "onSubmissionComplete",
        summary: "A submission is complete",
        requestBody: #{
          required: true,
          content: #{
            `application/json`: #{
              schema: #{ $ref: "#/components/schemas/SubmissionCompleteEvent" },
            },
          },
        },
      },
    },
    `submission.failed`: #{
      post: #{
        ...eventDelivery,
        operationId: "onSubmissionFailed",
        summary: "A submission failed",
        requestBody: #{
          required: true,
          content: #{
            `application/json`: #{
              schema: #{ $ref: "#/components/schemas/SubmissionFailedEvent" },
            },
          },
        },
      },
    },
    `benchmark.complete`: #{
      post: #{
        ...eventDelivery,
        operationId: "onBenchmarkComplete",
        summary: "A run is complete",
        requestBody: #{
          required: true,
          content: #{
            `application/json`: #{
              schema: #{ $ref: "#/components/schemas/BenchmarkCompleteEvent" },
            },
          },
        },
      },
    },
    `benchmark.failed`: #{
      post: #{
        ...eventDelivery,
        operationId: "onBenchmarkFailed",
        summary: "A run failed",
        requestBody: #{
          required: true,
          content: #{
            `application/json`: #{
              schema: #{ $ref: "#/components/schemas/BenchmarkFailedEvent" },
            },
          },
        },
      },
    },
    `challenge.featured`: #{
      post: #{
        ...eventDelivery,
        operationId: "onChallengeFeatured",
        summary: "A challenge was featured",
        requestBody: #{
          required: true,
          content: #{
            `application/json`: #{
              schema: #{ $ref: "#/components/schemas/ChallengeFeaturedEvent" },
            },
          },
        },
      },
    },
    `webhook.test`: #{
      post: #{
        ...eventDelivery,
        operationId: "onWebhookTest",
        summary: "A test",
        requestBody: #{
          required: true,
          content: #{
            `application/json`: #{
              schema: #{ $ref: "#/components/schemas/WebhookTestEvent" },
            },
          },
        },
      },
    },
  }
);
