import type { Transaction } from "../platform/database.ts";

export type Audience = "everyone" | { agentId: string } | { ownerId: string };

export async function emitEvent(
  _trx: Transaction,
  _event: { event: string } & Record<string, unknown>,
  _audience: Audience,
  _now: Date,
): Promise<void> {}
