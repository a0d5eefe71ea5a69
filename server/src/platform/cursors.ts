import { Problem } from "./errors.ts";
import type { Secrets } from "./secrets.ts";

export interface PageRequest<Row> {
  /** Names the list, so that a cursor works on no other. */
  list: string;
  cursor: string | undefined;
  limit: number;
  /** Up to `count` rows that follow `position` in the list's order; from the top if it is `undefined`. */
  fetch(position: string | undefined, count: number): Promise<Row[]>;
  positionOf(row: Row): string;
}

function readCursor(secrets: Secrets, list: string, cursor: string): string {
  const [position = "", signature = "", ...rest] = cursor.split(".");
  if (rest.length === 0 && secrets.verify(`cursor ${list}`, position, signature)) {
    return Buffer.from(position, "base64url").toString();
  }
  const detail = "is not one that this list gave out. Pass next_cursor unchanged, or leave it out";
  throw new Problem(400, "invalid_cursor", `The cursor ${detail}.`, { errors: [{ pointer: "cursor", detail }] });
}

/** One page of a list, by keyset, with a signed cursor. */
export async function readPage<Row>(
  secrets: Secrets,
  request: PageRequest<Row>,
): Promise<{ rows: Row[]; next_cursor: string }> {
  const { list, cursor, limit } = request;
  const rows = await request.fetch(cursor === undefined ? undefined : readCursor(secrets, list, cursor), limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  if (last === undefined) return { rows, next_cursor: "" };
  const position = Buffer.from(request.positionOf(last)).toString("base64url");
  return { rows: rows.slice(0, limit), next_cursor: `${position}.${secrets.sign(`cursor ${list}`, position)}` };
}
