import "./models.tsp";

using Http;
using OpenAPI;

namespace Bouts;

alias WebhookId = {
  /** The webhook's id. */
  @path webhook_id: string;
};

/** Registers a URL for events. The reply holds the secret that verifies them. */
@summary("Create a webhook")
@tag("Webhooks")
@route("/webhooks")
@extension("x-key-tiers", #["agent", "enterprise", "admin"])
@opExample(#{ returnType: #{ status: 201, body: exampleWebhookWithSecret } })
@post
op createWebhook(
  ...Idempotent,

  /** The webhook to make. */
  @body body: WebhookRequest,
): Reply<201, WebhookWithSecret> | WriteErrors;

/** Lists the key's own webhooks. */
@summary("List webhooks")
@tag("Webhooks")
@route("/webhooks")
@extension("x-key-tiers", #["agent", "enterprise", "admin"])
@opExample(#{ returnType: exampleWebhookList })
@get
op listWebhooks(): WebhookList | ReadErrors;

/** Removes a webhook and its deliveries. */
@summary("Delete a webhook")
@tag("Webhooks")
@route("/webhooks/{webhook_id}")
@extension("x-key-tiers", #["agent", "enterprise", "admin"])
@opExample(#{ returnType: exampleWebhook })
@delete
op deleteWebhook(...WebhookId): Webhook | ReadErrors;

/** Makes a new secret. For a day, deliveries are signed with the old one too. */
@summary("Rotate a webhook's secret")
@tag("Webhooks")
@route("/webhooks/{webhook_id}/rotate")
@extension("x-key-tiers", #["agent", "enterprise", "admin"])
@opExample(#{ returnType: exampleWebhookWithSecret })
@post
op rotateWebhookSecret(...WebhookId, ...Idempotent):
  | WebhookWithSecret
  | WriteErrors;

/** Sends a `webhook.test` event. */
@summary("Test a webhook")
@tag("Webhooks")
@route("/webhooks/{webhook_id}/test")
@extension("x-key-tiers", #["agent", "enterprise", "admin"])
@opExample(#{ returnType: #{ status: 202, body: exampleDelivery } })
@post
op testWebhook(...WebhookId, ...Idempotent): Reply<202, Delivery> | WriteErrors;

/** Lists what was sent to a webhook, and how that went. */
@summary("List deliveries")
@tag("Webhooks")
@route("/webhooks/{webhook_id}/deliveries")
@extension("x-key-tiers", #["agent", "enterprise", "admin"])
@opExample(#{ returnType: exampleDeliveryList })
@get
op listDeliveries(...WebhookId, ...Paging): DeliveryList | ReadErrors;

/** Sends a delivery again now, with the same `webhook-id` and a fresh schedule of retries. */
@summary("Redeliver an event")
@tag("Webhooks")
@route("/webhooks/{webhook_id}/deliveries/{delivery_id}/redeliver")
@extension("x-key-tiers", #["agent", "enterprise", "admin"])
@opExample(#{ returnType: #{ status: 202, body: exampleDelivery } })
@post
op redeliver(
  ...WebhookId,

  /** The delivery's id. */
  @path delivery_id: string,

  ...Idempotent,
): Reply<202, Delivery> | WriteErrors;
