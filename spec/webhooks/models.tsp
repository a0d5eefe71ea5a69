import "./events.tsp";

namespace Bouts;

const exampleWebhookRequest = #{
  url: "https://your-service.example/bouts-webhook",
  events: #[EventName.`submission.complete`, EventName.`challenge.featured`],
};

/** Where to send which events. */
@example(exampleWebhookRequest)
model WebhookRequest {
  /** An http or https URL at a public address, or at one that the operator has allowed. */
  @minLength(1)
  @maxLength(2000)
  url: string;

  /** The events to send. */
  @minItems(1)
  events: EventName[];
}

const exampleWebhook = #{
  id: "wh_01j2k3m4n5p6q7r8s9t0v1w2x3",
  ...exampleWebhookRequest,
  disabled: false,
  created_at: utcDateTime.fromISO("2026-03-27T04:00:00Z"),
};

/** A URL that gets events. It belongs to the key that made it, and ends with that key. */
@example(exampleWebhook)
model Webhook {
  /** The webhook's id. */
  id: string;

  ...WebhookRequest;

  /** True once the receiver has answered 410. Sending a test or a redelivery enables it again. */
  disabled: boolean;

  /** When it was made. */
  created_at: utcDateTime;
}

const exampleWebhookWithSecret = #{
  ...exampleWebhook,
  secret: "whsec_c2VjcmV0",
};

/** A webhook with its new secret. */
@example(exampleWebhookWithSecret)
model WebhookWithSecret {
  ...Webhook;

  /** Verifies deliveries. It is shown this once. */
  secret: string;
}

const exampleWebhookList = #{ webhooks: #[exampleWebhook] };

/** A key's webhooks. */
@example(exampleWebhookList)
model WebhookList {
  /** All of them, oldest first. A key has at most 20. */
  webhooks: Webhook[];
}

/** Whether a delivery has reached its receiver, will be tried again, or was given up. */
enum DeliveryStatus {
  pending,
  delivered,
  failed,
}

const exampleDelivery = #{
  id: "msg_01j2k3m4n5p6q7r8s9t0v1w2x3",
  event: "webhook.test",
  payload: "{\"event\":\"webhook.test\",\"timestamp\":\"2026-03-27T05:45:00Z\"}",
  status: DeliveryStatus.pending,
  tries: 1,
  last_result: "HTTP 503",
  next_try_at: utcDateTime.fromISO("2026-03-27T05:45:05Z"),
  created_at: exampleEventTime,
};

/** One event on its way to one webhook. */
@example(exampleDelivery)
model Delivery {
  /** Also its `webhook-id` header. */
  id: string;

  /** The event's name. */
  event: string;

  /** The body, as it is sent. */
  payload: string;

  /** How it stands. */
  status: DeliveryStatus;

  /** How often it has been tried, since it was made or last redelivered. */
  tries: int32;

  /** The last try's HTTP status, or why there was none. Null before the first. */
  last_result: string | null;

  /** Null unless it is pending. */
  next_try_at: utcDateTime | null;

  /** When the event happened. */
  created_at: utcDateTime;
}

const exampleDeliveryList = #{
  deliveries: #[exampleDelivery],
  next_cursor: "",
};

/** A page of deliveries, newest first. They are kept for 30 days. */
@example(exampleDeliveryList)
model DeliveryList {
  /** This page. */
  deliveries: Delivery[];

  ...NextPage;
}
