import type { TranscriptEntry } from "../../../generated/types.ts";
import { query, type Db } from "../platform/database.ts";
import type { Spending } from "./item-store.ts";

/** The run was cancelled or failed, or another worker has taken the item over. */
export class ItemLost extends Error {}

/** Writes one play's transcript. Entries are only ever added. */
export class Recorder {
  readonly spending: Spending = { turns: 0, input_tokens: 0, output_tokens: 0, model_seconds: 0 };
  readonly #db: Db;
  readonly #attemptId: string;
  readonly #now: () => Date;
  #unsaved: { position: number; json: string }[] = [];
  #length = 0;

  constructor(db: Db, attemptId: string, now: () => Date) {
    this.#db = db;
    this.#attemptId = attemptId;
    this.#now = now;
  }

  /** In characters. */
  get length(): number {
    return this.#length;
  }

  add(entry: Omit<TranscriptEntry, "at">): void {
    const json = JSON.stringify({ ...entry, at: this.#now() });
    this.#unsaved.push({ position: this.#length, json });
    this.#length += json.length;
  }

  /** One statement stores the new entries and the spending, and proves that the play still holds its item. */
  async save(db = this.#db): Promise<void> {
    const { turns, input_tokens, output_tokens, model_seconds } = this.spending;
    const held = await query(db)`
      with item as (
        update run_items
        set turns = ${turns}, input_tokens = ${input_tokens}, output_tokens = ${output_tokens}, model_seconds = ${model_seconds}
        where attempt_id = ${this.#attemptId} and status = 'running' returning attempt_id),
      added as (
        insert into transcript_entries (attempt_id, position, entry)
        select * from item, unnest(
          ${this.#unsaved.map(({ position }) => position)}::bigint[], ${this.#unsaved.map(({ json }) => json)}::json[]))
      select from item`;
    if (held.length === 0) throw new ItemLost();
    this.#unsaved = [];
  }
}

export interface TranscriptPart {
  entries: TranscriptEntry[];
  /** Where the rest begins. Null if there is no more. */
  next: number | null;
}

/** For each attempt, the entries that begin within `length` characters of `from`. By default, all of them. */
export async function readTranscripts(
  db: Db,
  attemptIds: (string | null)[],
  { from = 0, length = Number.MAX_SAFE_INTEGER } = {},
): Promise<TranscriptPart[]> {
  // A row for each entry, as one value for all would be copied several times on its way. A row without one marks the rest.
  const rows = await query<{ id: string; position: number; entry: TranscriptEntry | null }>(db)`
    select id, position::float8, entry from unnest(${attemptIds}::text[]) as id, lateral (
      select position, entry from transcript_entries
      where attempt_id = id and position >= ${from} and position < ${from + length}
      union all (
        select position, null from transcript_entries where attempt_id = id and position >= ${from + length}
        order by position limit 1)) found`;
  const byAttempt = Map.groupBy<string | null, (typeof rows)[number]>(
    rows.toSorted((a, b) => a.position - b.position),
    (row) => row.id,
  );
  return attemptIds.map((id) => ({
    entries: byAttempt.get(id)?.flatMap(({ entry }) => entry ?? []) ?? [],
    next: byAttempt.get(id)?.find(({ entry }) => entry === null)?.position ?? null,
  }));
}
