// Files on their way to and from Postgres. pg copies each value several times without a pause, and gets bytes as
// hexadecimal text, so contents travel in pieces of a bounded size.
import { query, type Transaction } from "./database.ts";
import type { FileChanges } from "./file-tree.ts";
import { joinInTurns } from "./turns.ts";

const SENT_PIECE_BYTES = 1024 * 1024;

/** A file's path, and a row of `pieces_of(content)`. A deleted file has no bytes. */
export interface PieceRow {
  path: string;
  start: number;
  bytes: Buffer | null;
}

/** The files in the order of their paths. The rows may be in any order, as a sort in Postgres would spill to disk. */
export async function filesFromPieces(rows: PieceRow[]): Promise<FileChanges> {
  const files = new Map<string, Buffer | null>();
  const inOrder = rows.toSorted((a, b) => (a.path === b.path ? a.start - b.start : a.path < b.path ? -1 : 1));
  for (const [path, pieces] of Map.groupBy(inOrder, (row) => row.path)) {
    const parts = pieces.flatMap(({ bytes }) => bytes ?? []);
    files.set(path, parts.length > 0 ? await joinInTurns(parts) : null);
  }
  return files;
}

/** Files' contents as one value, and their places in it. An array of them would travel as hexadecimal text. */
export interface PackedFiles {
  paths: string[];
  /** From 1, as `substring` counts. */
  starts: number[];
  lengths: (number | null)[];
  /** Null if they were sent ahead. The next statement must then get them from `take_sent_pieces()`. */
  bytes: Buffer | null;
}

/** At least one group. Each has a piece's worth of bytes or less, or else one file. */
function* inGroups(files: FileChanges): Generator<FileChanges> {
  let [group, room] = [new Map<string, Buffer | null>(), SENT_PIECE_BYTES];
  for (const [path, content] of files) {
    const length = content?.length ?? 0;
    if (length > room && group.size > 0) {
      yield group;
      [group, room] = [new Map(), SENT_PIECE_BYTES];
    }
    group.set(path, content);
    room -= length;
  }
  yield group;
}

async function pack(trx: Transaction, files: FileChanges): Promise<PackedFiles> {
  const contents = [...files.values()];
  const lengths = contents.map((content) => content?.length ?? null);
  let next = 1;
  const starts = lengths.map((length) => (next += length ?? 0) - (length ?? 0));
  const places = { paths: [...files.keys()], starts, lengths };
  const bytes = await joinInTurns(contents.filter((content) => content !== null));
  if (bytes.length <= SENT_PIECE_BYTES) return { ...places, bytes };
  for (let start = 0; start < bytes.length; start += SENT_PIECE_BYTES) {
    await query(trx)`insert into sent_pieces (bytes) values (${bytes.subarray(start, start + SENT_PIECE_BYTES)})`;
  }
  return { ...places, bytes: null };
}

/** One pack or more, for a statement each. Sending ahead writes the bytes twice, so it is only for a file too large for a piece. */
export async function* packFiles(trx: Transaction, files: FileChanges): AsyncGenerator<PackedFiles> {
  for (const group of inGroups(files)) yield pack(trx, group);
}
