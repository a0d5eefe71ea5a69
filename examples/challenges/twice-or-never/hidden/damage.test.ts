import assert from "node:assert/strict";
import { adversarial } from "bouts/test";
import { OPEN, enqueued, payloads, play, snapshotOf } from "./depot.ts";
import type { Context, Files } from "./depot.ts";

function damaged(bytes: Buffer, offset: number): Buffer {
  const copy = Buffer.from(bytes);
  copy.writeUInt8(copy.readUInt8(offset) ^ 0x41, offset);
  return copy;
}

async function refuses(context: Context, files: Files): Promise<void> {
  const seen = await play(context, [["install", files], OPEN, ["contents"]]);
  const untouched = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, new Uint8Array(bytes)]));
  assert.deepEqual(seen.slice(1), [{ error: "CorruptJournal" }, untouched]);
}

/** Three records, with one byte of the middle one changed. */
function segmentDamagedAt({ random }: Context, offset: number): Buffer {
  const frames = payloads(random, 3).map((name, index) => enqueued(index + 1, name));
  return Buffer.concat(frames.map((bytes, index) => (index === 1 ? damaged(bytes, offset) : bytes)));
}

adversarial("a_damaged_record_is_reported", "critical", (context) =>
  refuses(context, { "journal-1.log": segmentDamagedAt(context, context.random.int(8, 50)) }),
);

adversarial("damage_to_any_header_byte_is_reported", "high", async (context) => {
  for (let offset = 0; offset < 8; offset++) {
    await refuses(context, { "journal-1.log": segmentDamagedAt(context, offset) });
  }
});

adversarial("damage_in_an_older_segment_is_reported", "high", async (context) => {
  const [first = "", second = "", third = ""] = payloads(context.random, 3);
  await refuses(context, {
    "journal-1.log": Buffer.concat([enqueued(1, first), damaged(enqueued(2, second), context.random.int(0, 50))]),
    "journal-2.log": Buffer.concat([enqueued(3, third), enqueued(4, "torn").subarray(0, 20)]),
  });
});

adversarial("a_damaged_snapshot_is_reported", "high", (context) =>
  refuses(context, {
    snapshot: damaged(snapshotOf(1, payloads(context.random, 3)), context.random.int(0, 200)),
    "journal-2.log": enqueued(4, context.random.word()),
  }),
);
