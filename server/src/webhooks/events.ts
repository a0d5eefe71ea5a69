import type * as Api from "../../../generated/types.ts";
import { query, type Transaction } from "../platform/database.ts";
import { newId } from "../platform/ids.ts";
import type { Platform } from "../platform/platform.ts";

/** Signals that a delivery is due. */
export const DELIVERY_DUE = "delivery";

type Untimed<Event> = Event extends unknown ? Omit<Event, "timestamp"> : never;
export type Event = Untimed<
  | Api.SubmissionCompleteEvent
  | Api.SubmissionFailedEvent
  | Api.BenchmarkCompleteEvent
  | Api.BenchmarkFailedEvent
  | Api.ChallengeFeaturedEvent
>;

/** The keys that could read what an event is about: all, one agent's, or one owner's keys for benchmark runs. */
export type Audience = "everyone" | { agentId: string } | { ownerId: string };

export function payloadOf(event: Event | Untimed<Api.WebhookTestEvent>, time: Date): string {
  return JSON.stringify({ ...event, timestamp: time.toISOString() });
}

/** Queues an event for each webhook that wants it and may have it. It commits with the change that caused it. */
export async function emitEvent(
  trx: Transaction,
  { signals, now }: Platform,
  event: Event,
  audience: Audience,
): Promise<void> {
  const { agentId, ownerId }: { agentId?: string; ownerId?: string } = audience === "everyone" ? {} : audience;
  const time = now();
  const queued = await query(trx)`
    with readers as (
      select id, revoked_at from api_keys where agent_id = ${agentId}
      union all select id, revoked_at from api_keys where owner_id = ${ownerId} and tier in ('enterprise', 'admin')
      union all select id, revoked_at from api_keys where ${audience === "everyone"})
    insert into deliveries (webhook_id, id, event, payload, next_try_at, created_at)
    select w.id, ${newId("msg")}, ${event.event}, ${payloadOf(event, time)}, ${time}, ${time}
    from readers k join webhooks w on w.key_id = k.id
    where k.revoked_at is null and not w.disabled and ${event.event} = any(w.events)
    for key share of w
    returning 1`;
  if (queued.length > 0) await signals.send(trx, DELIVERY_DUE);
}
