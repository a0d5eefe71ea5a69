import { hash } from "node:crypto";
import type { ApiKey, KeyRequest, NewApiKey, RateLimits } from "../../../generated/types.ts";
import type { KeyCaller } from "../platform/api.ts";
import { query, queryRow, type Db, type Transaction } from "../platform/database.ts";
import { invalidRequest, notFound } from "../platform/errors.ts";
import { newId } from "../platform/ids.ts";
import type { Platform } from "../platform/platform.ts";
import { randomToken } from "../platform/secrets.ts";

export const KEYS_CHANGED = "keys";

export interface KeyRow {
  id: string;
  tier: ApiKey["tier"];
  name: string;
  owner_id: string;
  agent_id: string | null;
  rate_limits: RateLimits;
  created_at: Date;
  revoked_at: Date | null;
}

/** No secret goes into it, so that a new admin key can be made from database access alone. */
function hashOf(key: string): string {
  return hash("sha256", key, "base64url");
}

export function presentKey(row: KeyRow): ApiKey {
  return {
    id: row.id,
    tier: row.tier,
    name: row.name,
    owner_id: row.owner_id,
    agent_id: row.agent_id ?? undefined,
    rate_limits: row.rate_limits,
    created_at: row.created_at.toISOString(),
    revoked_at: row.revoked_at?.toISOString() ?? null,
  };
}

/** An owner by id or by name. A name that is new makes an owner, as does no name at all. */
async function resolveOwner(trx: Transaction, owner: string | undefined): Promise<string> {
  if (owner !== undefined && /^owner_[0-9a-z]{26}$/.test(owner)) {
    const [known] = await query<{ id: string }>(trx)`select id from owners where id = ${owner}`;
    if (!known) throw notFound("owner", owner);
    return known.id;
  }
  const made = await queryRow<{ id: string }>(trx)`
    insert into owners (id, name) values (${newId("owner")}, ${owner})
    on conflict (name) do update set name = excluded.name returning id`;
  return made.id;
}

async function resolveHolder(
  trx: Transaction,
  request: KeyRequest,
  now: Date,
): Promise<{ ownerId: string; agentId?: string }> {
  if (request.agent_id === undefined) {
    const ownerId = await resolveOwner(trx, request.owner);
    if (request.tier !== "agent") return { ownerId };
    const agentId = newId("agent");
    await query(
      trx,
    )`insert into agents (id, owner_id, name, created_at) values (${agentId}, ${ownerId}, ${request.name}, ${now})`;
    return { ownerId, agentId };
  }
  if (request.tier !== "agent") throw invalidRequest([{ pointer: "/agent_id", detail: "is for agent keys only" }]);
  const [agent] = await query<{ owner_id: string }>(trx)`select owner_id from agents where id = ${request.agent_id}`;
  if (!agent) throw notFound("agent", request.agent_id);
  if (request.owner !== undefined && (await resolveOwner(trx, request.owner)) !== agent.owner_id) {
    throw invalidRequest([{ pointer: "/owner", detail: "is not the owner of that agent; leave it out" }]);
  }
  return { ownerId: agent.owner_id, agentId: request.agent_id };
}

export async function createKey(
  trx: Transaction,
  request: KeyRequest,
  now: Date,
  key = `bouts_${request.tier}_${randomToken()}`,
): Promise<NewApiKey> {
  const blank = (["name", "owner"] as const).find((field) => request[field]?.trim() === "");
  if (blank) throw invalidRequest([{ pointer: `/${blank}`, detail: "is blank" }]);
  const { ownerId, agentId } = await resolveHolder(trx, request, now);
  const row = await queryRow<KeyRow>(trx)`
    insert into api_keys (id, hash, tier, name, owner_id, agent_id, rate_limits, created_at)
    values (${newId("key")}, ${hashOf(key)}, ${request.tier}, ${request.name}, ${ownerId}, ${agentId},
      ${JSON.stringify(request.rate_limits ?? {})}, ${now})
    returning *`;
  return { ...presentKey(row), key };
}

export async function hasKeys(db: Db): Promise<boolean> {
  return (await query(db)`select from api_keys limit 1`).length > 0;
}

export async function isKeyLive(db: Db, id: string): Promise<boolean> {
  return (await query(db)`select from api_keys where id = ${id} and revoked_at is null`).length > 0;
}

export function listKeys(db: Db, after: string | undefined, count: number): Promise<KeyRow[]> {
  return query<KeyRow>(db)`select * from api_keys where id > ${after ?? ""} order by id limit ${count}`;
}

export function readKeyWithAgent(db: Db, id: string): Promise<KeyRow & { agent_name: string | null }> {
  return queryRow<KeyRow & { agent_name: string | null }>(db)`
    select k.*, a.name as agent_name from api_keys k left join agents a on a.id = k.agent_id where k.id = ${id}`;
}

export async function changeKey(
  trx: Transaction,
  id: string,
  change: { rateLimits?: RateLimits; revokedAt?: Date },
): Promise<KeyRow> {
  const [row] = await query<KeyRow>(trx)`
    update api_keys
    set rate_limits = coalesce(${change.rateLimits && JSON.stringify(change.rateLimits)}, rate_limits),
        revoked_at = coalesce(revoked_at, ${change.revokedAt})
    where id = ${id} returning *`;
  if (!row) throw notFound("key", id);
  return row;
}

export type KeyReader = (key: string) => Promise<KeyCaller | undefined>;

/** Finds whose key this is. A revoked key is nobody's. */
export function createKeyReader({ db, signals }: Platform): KeyReader {
  const cache = signals.cache<KeyCaller | undefined>([KEYS_CHANGED], 10_000);
  return (key) =>
    cache(key, async () => {
      const [caller] = await query<KeyCaller>(db)`
        select tier, id as "keyId", owner_id as "ownerId", agent_id as "agentId", rate_limits as "rateLimits"
        from api_keys where hash = ${hashOf(key)} and revoked_at is null`;
      return caller;
    });
}
