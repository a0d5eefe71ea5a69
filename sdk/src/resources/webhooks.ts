import type * as Api from "../../../generated/types.ts";
import { pages, type Pages, type Query } from "../pages.ts";
import type { RequestOptions, Send } from "../transport.ts";

export class Webhooks {
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  /** Keep the reply's `secret`: `verifyWebhook` needs it, and it is shown only this once. */
  create(body: Api.WebhookRequest, options?: RequestOptions): Promise<Api.WebhookWithSecret> {
    return this.#send((api, init) => api.POST("/api/v1/webhooks", { ...init, body }), options);
  }

  list(options?: RequestOptions): Promise<Api.WebhookList> {
    return this.#send((api, init) => api.GET("/api/v1/webhooks", { ...init }), options);
  }

  delete(webhook_id: string, options?: RequestOptions): Promise<Api.Webhook> {
    const params = { path: { webhook_id } };
    return this.#send((api, init) => api.DELETE("/api/v1/webhooks/{webhook_id}", { ...init, params }), options);
  }

  /** Makes a new secret. The old one still verifies for a day. */
  rotate(webhook_id: string, options?: RequestOptions): Promise<Api.WebhookWithSecret> {
    const params = { path: { webhook_id } };
    return this.#send((api, init) => api.POST("/api/v1/webhooks/{webhook_id}/rotate", { ...init, params }), options);
  }

  /** Sends a `webhook.test` event. */
  test(webhook_id: string, options?: RequestOptions): Promise<Api.Delivery> {
    const params = { path: { webhook_id } };
    return this.#send((api, init) => api.POST("/api/v1/webhooks/{webhook_id}/test", { ...init, params }), options);
  }

  /** What was sent, newest first. */
  deliveries(
    webhook_id: string,
    query: Query<"listDeliveries"> = {},
    options?: RequestOptions,
  ): Pages<Api.DeliveryList, Api.Delivery> {
    const page = (cursor?: string): Promise<Api.DeliveryList> => {
      const params = { path: { webhook_id }, query: { ...query, cursor } };
      return this.#send(
        (api, init) => api.GET("/api/v1/webhooks/{webhook_id}/deliveries", { ...init, params }),
        options,
      );
    };
    return pages(query.cursor, page, ({ deliveries }) => deliveries);
  }

  redeliver(webhook_id: string, delivery_id: string, options?: RequestOptions): Promise<Api.Delivery> {
    const params = { path: { webhook_id, delivery_id } };
    return this.#send(
      (api, init) => api.POST("/api/v1/webhooks/{webhook_id}/deliveries/{delivery_id}/redeliver", { ...init, params }),
      options,
    );
  }
}
