import type { Writable } from "node:stream";
import { Header, Pax } from "tar/core";
import type { FileTree } from "../platform/file-tree.ts";
import { gatherWrites } from "../platform/gather-writes.ts";
import { takeTurns } from "../platform/turns.ts";

const BLOCK_BYTES = 512;
const ZEROS = Buffer.alloc(2 * BLOCK_BYTES);

/** A tar archive of the tree, in pieces. File contents are not copied. */
function* archiveOf(files: FileTree): Generator<Uint8Array> {
  for (const [path, content] of files) {
    const header = Buffer.alloc(BLOCK_BYTES);
    const pathDoesNotFit = new Header({ path, type: "File", mode: 0o644, size: content.length }).encode(header);
    if (pathDoesNotFit) yield new Pax({ path }).encode();
    yield header;
    yield content;
    yield ZEROS.subarray(0, (BLOCK_BYTES - (content.length % BLOCK_BYTES)) % BLOCK_BYTES);
  }
  yield ZEROS;
}

/** Writes the tree to a stream as a tar archive, and ends the stream. */
export async function sendArchive(files: FileTree, stream: Writable): Promise<void> {
  const turn = takeTurns();
  for (const piece of archiveOf(files)) {
    if (turn.isOver()) await turn.next();
    gatherWrites(stream);
    stream.write(piece);
  }
  stream.end();
}
