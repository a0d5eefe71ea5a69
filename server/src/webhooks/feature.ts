import { randomBytes } from "node:crypto";
import type { Delivery, Webhook } from "../../../generated/types.ts";
import { readPage } from "../platform/cursors.ts";
import type { Transaction } from "../platform/database.ts";
import { invalidRequest, Problem } from "../platform/errors.ts";
import { urlFault } from "../platform/outbound.ts";
import type { Feature } from "../platform/platform.ts";
import { dispatcher, type WebhookServices } from "./dispatcher.ts";
import { DELIVERY_DUE, payloadOf } from "./events.ts";
import * as store from "./store.ts";

const MAX_WEBHOOKS = 20;
const DELIVERIES_KEPT_MS = 30 * 24 * 60 * 60 * 1000;

type OperationId =
  | "createWebhook"
  | "listWebhooks"
  | "deleteWebhook"
  | "rotateWebhookSecret"
  | "testWebhook"
  | "listDeliveries"
  | "redeliver";

function newSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

function presentWebhook({ id, url, events, disabled, created_at }: store.WebhookRow): Webhook {
  return { id, url, events, disabled, created_at: created_at.toISOString() };
}

function presentDelivery({ id, event, payload, tries, last_result, ...row }: store.DeliveryRow): Delivery {
  return {
    id,
    event,
    payload,
    status: row.delivered ? "delivered" : row.next_try_at ? "pending" : "failed",
    tries,
    last_result,
    next_try_at: row.next_try_at?.toISOString() ?? null,
    created_at: row.created_at.toISOString(),
  };
}

async function lockWebhook(trx: Transaction, keyId: string, id: string): Promise<store.WebhookRow> {
  await store.lockWebhooksOf(trx, keyId);
  return store.findWebhook(trx, keyId, id);
}

export function webhooksFeature(services: WebhookServices): Feature<OperationId> {
  const { secrets, signals, outbound, now } = services;
  const seal = (secret: string): Buffer => secrets.encrypt(store.SECRET_PURPOSE, secret);
  const forget = (): Promise<void> =>
    store.forgetDeliveries(services.db, new Date(now().getTime() - DELIVERIES_KEPT_MS));

  async function sendNow(trx: Transaction, delivery: store.DeliveryRow): Promise<Delivery> {
    await store.enableWebhook(trx, delivery.webhook_id);
    await signals.send(trx, DELIVERY_DUE);
    return presentDelivery(delivery);
  }

  return {
    chores: [dispatcher(services), { name: "forget old deliveries", everySeconds: 3600, run: forget }],
    handlers: {
      async createWebhook({ trx, caller, body: { url, events } }) {
        const fault = urlFault(url);
        if (fault) throw invalidRequest([{ pointer: "/url", detail: fault }]);
        const refusal = await outbound.refusalOf(url);
        if (refusal) throw new Problem(422, "url_refused", refusal);
        await store.lockWebhooksOf(trx, caller.keyId);
        if ((await store.listWebhooks(trx, caller.keyId)).length >= MAX_WEBHOOKS) {
          throw new Problem(422, "too_many_webhooks", `A key has at most ${MAX_WEBHOOKS} webhooks. Delete one first.`);
        }
        const secret = newSecret();
        const webhook = { url, events: [...new Set(events)], secret: seal(secret), created_at: now() };
        return { ...presentWebhook(await store.insertWebhook(trx, caller.keyId, webhook)), secret };
      },

      listWebhooks: async ({ db, caller }) => ({
        webhooks: (await store.listWebhooks(db, caller.keyId)).map(presentWebhook),
      }),

      async deleteWebhook({ trx, caller, params }) {
        const webhook = await lockWebhook(trx, caller.keyId, params.webhook_id);
        await store.deleteWebhook(trx, webhook.id);
        return presentWebhook(webhook);
      },

      async rotateWebhookSecret({ trx, caller, params }) {
        const webhook = await lockWebhook(trx, caller.keyId, params.webhook_id);
        const secret = newSecret();
        await store.replaceSecret(trx, webhook.id, seal(secret), now());
        return { ...presentWebhook(webhook), secret };
      },

      async testWebhook({ trx, caller, params }) {
        const { id } = await lockWebhook(trx, caller.keyId, params.webhook_id);
        const event = "webhook.test";
        return sendNow(trx, await store.insertDelivery(trx, id, event, payloadOf({ event }, now()), now()));
      },

      async listDeliveries({ db, caller, params: { webhook_id, cursor, limit } }) {
        const { id } = await store.findWebhook(db, caller.keyId, webhook_id);
        const { rows, next_cursor } = await readPage(secrets, {
          list: "deliveries",
          cursor,
          limit,
          fetch: (before, count) => store.listDeliveries(db, id, before, count),
          positionOf: (row) => row.id,
        });
        return { deliveries: rows.map(presentDelivery), next_cursor };
      },

      async redeliver({ trx, caller, params }) {
        const { id } = await lockWebhook(trx, caller.keyId, params.webhook_id);
        return sendNow(trx, await store.restartDelivery(trx, id, params.delivery_id, now()));
      },
    },
  };
}
