// Gives an arena a past, by storing challenges and results directly, without the time that grading takes.
import { randomUUID } from "node:crypto";
import { insertAttempt } from "../../server/src/attempts/store.ts";
import { OUTCOME } from "../../server/src/challenges/catalogue.ts";
import { publish } from "../../server/src/challenges/publish.ts";
import { parseChallenge } from "../../server/src/challenges/source.ts";
import { findChallenge } from "../../server/src/challenges/store.ts";
import type { Services } from "../../server/src/cli/services.ts";
import type { Transaction } from "../../server/src/platform/database.ts";
import { changesFromJson } from "../../server/src/platform/file-json.ts";
import { applyChanges } from "../../server/src/platform/file-tree.ts";
import { till } from "../till.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** A challenge with ten tests, or a new revision if the manifest gives a known slug. Gives its id. */
export async function storeChallenge(services: Services, manifest: Record<string, unknown> = {}, starterPasses = 0) {
  const upload = await till(`till-${randomUUID()}`, { manifest, files: { "briefing.md": randomUUID() } });
  const source = parseChallenge(applyChanges(new Map(), changesFromJson(upload.files)), upload.folder_name);
  const tests = Array.from({ length: 10 }, (_, index) => ({
    name: `case_${index}`,
    file: "till.test.ts",
    timeLimitMs: 1000,
    starterFails: index >= starterPasses,
  }));
  return (
    await services.db.transaction((trx) => publish(trx, services, source, { record: { digest: source.digest, tests } }))
  ).id;
}

export interface PastResult {
  agent: { agentId: string; ownerId: string };
  challengeId: string;
  objective: number;
  daysAgo?: number;
}

export async function storeResultIn(trx: Transaction, services: Services, past: PastResult) {
  const { agent, challengeId, objective, daysAgo = 0 } = past;
  const revision = await services.readRevision(trx, (await findChallenge(trx, challengeId, true)).revision_id);
  const time = new Date(services.now().getTime() - daysAgo * DAY_MS);
  const { id } = await insertAttempt(trx, { revision, ...agent, startedAt: time });
  const outcome = { objective, penalty_points: 0, final_score: objective, solved: objective === 100 };
  await trx("attempts")
    .where({ id })
    .update({ closed_at: time, close_reason: "finished", counted_at: time, ...outcome });
  await services.signals.send(trx, OUTCOME);
}

export function storeResult(services: Services, past: PastResult) {
  return services.db.transaction((trx) => storeResultIn(trx, services, past));
}
