import { Webhook } from "standardwebhooks";
import type { Chore } from "../platform/chores.ts";
import { messageOf } from "../platform/errors.ts";
import type { Outbound } from "../platform/outbound.ts";
import type { Platform } from "../platform/platform.ts";
import { DELIVERY_DUE } from "./events.ts";
import {
  claimDeliveries,
  disableWebhook,
  recordTry,
  SECRET_PURPOSE,
  webhooksWithDueDeliveries,
  type DueDelivery,
} from "./store.ts";

export interface WebhookServices extends Platform {
  outbound: Outbound;
}

const MINUTE = 60;
const HOUR = 60 * MINUTE;

/** The Standard Webhooks schedule: the seconds to wait after each try that fails. */
const RETRY_SECONDS = [5, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, 24 * HOUR];
const OLD_SECRET_SECONDS = 24 * HOUR;
const TIMEOUT_SECONDS = 15;
const SENT_AT_ONCE = 8;

function later(time: Date, seconds: number): Date {
  return new Date(time.getTime() + seconds * 1000);
}

function signedHeaders({ secrets, now }: Platform, delivery: DueDelivery): Record<string, string> {
  const { id, payload, secret, old_secret, rotated_at } = delivery;
  const isRotating = old_secret && rotated_at && now() < later(rotated_at, OLD_SECRET_SECONDS);
  // The receiver compares this with its own clock.
  const sentAt = new Date();
  const sign = (sealed: Buffer): string =>
    new Webhook(secrets.decrypt(SECRET_PURPOSE, sealed)).sign(id, sentAt, payload);
  return {
    "content-type": "application/json",
    "user-agent": "Bouts",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(sentAt.getTime() / 1000)),
    "webhook-signature": (isRotating ? [secret, old_secret] : [secret]).map(sign).join(" "),
  };
}

async function deliver(services: WebhookServices, delivery: DueDelivery, signal: AbortSignal): Promise<void> {
  const { db, outbound, now } = services;
  if (delivery.revoked) return disableWebhook(db, delivery.webhook_id);
  const headers = signedHeaders(services, delivery);
  const answer = await outbound
    .fetch(delivery.url, {
      method: "POST",
      headers,
      body: delivery.payload,
      signal,
      timeoutMs: TIMEOUT_SECONDS * 1000,
      maxBytes: 0,
    })
    .catch(messageOf);
  // A try that a shutdown cut short isn't the receiver's failure. Its claim runs out, and another node makes it.
  if (typeof answer === "string" && signal.aborted) return;
  const delivered = typeof answer !== "string" && answer.ok;
  const wait = delivered ? undefined : RETRY_SECONDS[delivery.tries];
  await recordTry(db, delivery, {
    delivered,
    result: typeof answer === "string" ? answer : `HTTP ${answer.status}`,
    nextTryAt: wait === undefined ? undefined : later(now(), wait),
  });
  if (typeof answer !== "string" && answer.status === 410) await disableWebhook(db, delivery.webhook_id);
}

async function drain(services: WebhookServices, webhookId: string, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const now = services.now();
    const due = await claimDeliveries(services.db, webhookId, SENT_AT_ONCE, now, later(now, TIMEOUT_SECONDS + 2));
    if (due.length === 0) return;
    await Promise.all(due.map((delivery) => deliver(services, delivery, signal)));
  }
}

/**
 * Sends what is due. Deliveries aren't jobs, because jobs share slots, which slow receivers could fill. Here each
 * webhook is drained on its own, so a slow or dead receiver delays nobody else.
 */
export function dispatcher(services: WebhookServices): Chore {
  const { db, signals, log, now } = services;
  const draining = new Map<string, Promise<void>>();

  async function startDraining(signal: AbortSignal): Promise<void> {
    for (const id of await webhooksWithDueDeliveries(db, now())) {
      if (draining.has(id)) continue;
      const report = (err: unknown): void => log.warn({ err, webhookId: id }, "deliveries were interrupted");
      draining.set(
        id,
        drain(services, id, signal)
          .catch(report)
          .finally(() => draining.delete(id)),
      );
    }
  }

  return {
    name: "deliver webhooks",
    everySeconds: 1,
    async run(signal) {
      const read = (): Promise<void> => startDraining(signal);
      await signals.wait({ topic: DELIVERY_DUE, subject: "", seconds: Infinity, signal, read, isOver: () => false });
      await Promise.all(draining.values());
    },
  };
}
