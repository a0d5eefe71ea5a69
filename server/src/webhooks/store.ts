import type { EventName } from "../../../generated/types.ts";
import { query, queryRow, type Db, type Transaction } from "../platform/database.ts";
import { notFound } from "../platform/errors.ts";
import { newId } from "../platform/ids.ts";

export const SECRET_PURPOSE = "webhook secret";

export interface WebhookRow {
  id: string;
  url: string;
  events: EventName[];
  secret: Buffer;
  old_secret: Buffer | null;
  rotated_at: Date | null;
  disabled: boolean;
  created_at: Date;
}

export interface DeliveryRow {
  webhook_id: string;
  id: string;
  event: string;
  payload: string;
  delivered: boolean;
  tries: number;
  last_result: string | null;
  next_try_at: Date | null;
  created_at: Date;
}

export type DueDelivery = DeliveryRow &
  Pick<WebhookRow, "url" | "secret" | "old_secret" | "rotated_at"> & { revoked: boolean };

export function listWebhooks(db: Db, keyId: string): Promise<WebhookRow[]> {
  return query<WebhookRow>(db)`select * from webhooks where key_id = ${keyId} order by id`;
}

/** Makes the changes to one key's webhooks take turns. */
export async function lockWebhooksOf(trx: Transaction, keyId: string): Promise<void> {
  await query(trx)`select from api_keys where id = ${keyId} for no key update`;
}

export async function findWebhook(db: Db, keyId: string, id: string): Promise<WebhookRow> {
  const [row] = await query<WebhookRow>(db)`select * from webhooks where id = ${id} and key_id = ${keyId}`;
  if (!row) throw notFound("webhook", id);
  return row;
}

export function insertWebhook(
  trx: Transaction,
  keyId: string,
  { url, events, secret, created_at }: Pick<WebhookRow, "url" | "events" | "secret" | "created_at">,
): Promise<WebhookRow> {
  return queryRow<WebhookRow>(trx)`
    insert into webhooks (id, key_id, url, events, secret, created_at)
    values (${newId("wh")}, ${keyId}, ${url}, ${events}, ${secret}, ${created_at}) returning *`;
}

export async function deleteWebhook(trx: Transaction, id: string): Promise<void> {
  await query(trx)`delete from webhooks where id = ${id}`;
}

export async function replaceSecret(trx: Transaction, id: string, secret: Buffer, now: Date): Promise<void> {
  await query(trx)`update webhooks set old_secret = secret, secret = ${secret}, rotated_at = ${now} where id = ${id}`;
}

export async function enableWebhook(trx: Transaction, id: string): Promise<void> {
  await query(trx)`update webhooks set disabled = false where id = ${id} and disabled`;
}

/** Also gives up everything that is still pending for it. */
export async function disableWebhook(db: Db, id: string): Promise<void> {
  await query(db)`
    with disabled as (update webhooks set disabled = true where id = ${id})
    update deliveries set next_try_at = null where webhook_id = ${id} and next_try_at is not null`;
}

export function insertDelivery(
  trx: Transaction,
  webhookId: string,
  event: string,
  payload: string,
  now: Date,
): Promise<DeliveryRow> {
  return queryRow<DeliveryRow>(trx)`
    insert into deliveries (webhook_id, id, event, payload, next_try_at, created_at)
    values (${webhookId}, ${newId("msg")}, ${event}, ${payload}, ${now}, ${now}) returning *`;
}

export async function restartDelivery(
  trx: Transaction,
  webhookId: string,
  id: string,
  now: Date,
): Promise<DeliveryRow> {
  const [row] = await query<DeliveryRow>(trx)`
    update deliveries set delivered = false, tries = 0, next_try_at = ${now}
    where webhook_id = ${webhookId} and id = ${id} returning *`;
  if (!row) throw notFound("delivery", id);
  return row;
}

export function listDeliveries(
  db: Db,
  webhookId: string,
  before: string | undefined,
  count: number,
): Promise<DeliveryRow[]> {
  return query<DeliveryRow>(db)`
    select * from deliveries where webhook_id = ${webhookId} and id < ${before ?? "~"} order by id desc limit ${count}`;
}

export async function webhooksWithDueDeliveries(db: Db, now: Date): Promise<string[]> {
  const rows = await query<{ webhook_id: string }>(
    db,
  )`select distinct webhook_id from deliveries where next_try_at <= ${now}`;
  return rows.map((row) => row.webhook_id);
}

/** Takes due deliveries for this node. If it never reports back, they are due again at `lostAt`. */
export function claimDeliveries(
  db: Db,
  webhookId: string,
  count: number,
  now: Date,
  lostAt: Date,
): Promise<DueDelivery[]> {
  return query<DueDelivery>(db)`
    with due as (
      select id from deliveries where webhook_id = ${webhookId} and next_try_at <= ${now}
      order by next_try_at limit ${count} for update skip locked)
    update deliveries d set next_try_at = ${lostAt}
    from due, webhooks w join api_keys k on k.id = w.key_id
    where w.id = ${webhookId} and d.webhook_id = w.id and d.id = due.id
    returning d.*, w.url, w.secret, w.old_secret, w.rotated_at, k.revoked_at is not null as revoked`;
}

/** It is dropped if the delivery has been restarted, given up or claimed again in the meantime. */
export async function recordTry(
  db: Db,
  claimed: DueDelivery,
  outcome: { delivered: boolean; result: string; nextTryAt: Date | undefined },
): Promise<void> {
  await query(db)`
    update deliveries
    set tries = tries + 1, delivered = ${outcome.delivered}, last_result = ${outcome.result}, next_try_at = ${outcome.nextTryAt}
    where webhook_id = ${claimed.webhook_id} and id = ${claimed.id} and next_try_at = ${claimed.next_try_at}`;
}

export async function forgetDeliveries(db: Db, before: Date): Promise<void> {
  await query(db)`delete from deliveries where created_at < ${before} and next_try_at is null`;
}
