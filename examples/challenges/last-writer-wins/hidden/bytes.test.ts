import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import { assertStatus, bytesOf, SLOW_VOLUME, tagOf, vault } from "./vault.ts";

const LIMIT = 65_536;

async function assertPart(pending: Promise<Response>, text: string, first: number, last: number): Promise<void> {
  const response = await assertStatus(pending, 206);
  const whole = Buffer.from(text);
  assert.equal(response.headers.get("content-range"), `bytes ${first}-${last}/${whole.length}`);
  assert.deepEqual(await bytesOf(response), whole.subarray(first, last + 1));
}

test("closed_and_open_ranges_are_served", async (context) => {
  const { get, text } = await vault(context);
  const [first, last] = [context.random.int(1, 15), context.random.int(16, 39)];
  await assertPart(get({ range: `bytes=${first}-${last}` }), text, first, last);
  await assertPart(get({ range: `bytes=${first}-` }), text, first, text.length - 1);
});

test("ranges_at_the_edges_are_served", async (context) => {
  const { get, text } = await vault(context);
  const [count, end] = [context.random.int(1, 39), text.length - 1];
  await assertPart(get({ range: "bytes=0-0" }), text, 0, 0);
  await assertPart(get({ range: `BYTES=-${count}` }), text, text.length - count, end);
  await assertPart(get({ range: `bytes=-${"9".repeat(400)}` }), text, 0, end);
  await assertPart(get({ range: `bytes=00${count}-${"9".repeat(30)}` }), text, count, end);
});

test("head_describes_the_whole_document", async (context) => {
  const { send, text, type } = await vault(context);
  const { headers } = await assertStatus(send("HEAD", { range: "bytes=1-5" }), 200);
  assert.deepEqual([headers.get("content-length"), headers.get("content-type")], [String(text.length), type]);
});

adversarial("ranges_count_bytes", "critical", async (context) => {
  const { get, put } = await vault(context);
  const text = `Zürich ${context.random.word()} €${context.random.int(1, 999)} 契約 📎`;
  const end = Buffer.byteLength(text) - 1;
  await put(text);
  await assertPart(get({ range: "bytes=2-11" }), text, 2, 11);
  await assertPart(get({ range: "bytes=-3" }), text, end - 2, end);
});

adversarial("a_range_that_selects_nothing_is_refused", "medium", async (context) => {
  const { get, put, text } = await vault(context);
  for (const specs of [`${text.length}-`, "-0", "500-600, -0"]) {
    const { headers } = await assertStatus(get({ range: `bytes=${specs}` }), 416);
    assert.equal(headers.get("content-range"), `bytes */${text.length}`);
  }
  await put("");
  await assertStatus(get(), 200);
  for (const range of ["bytes=0-", "bytes=-5"]) await assertStatus(get({ range }), 416);
});

adversarial("a_malformed_range_gets_the_whole_document", "medium", async (context) => {
  const { get, text } = await vault(context);
  const many = Array.from({ length: 17 }, (_, at) => `${at}-${at}`);
  const backwards = `bytes=${"1".repeat(24)}2-${"1".repeat(25)}`;
  const malformed = ["kilobytes=1-2", "bytes=", "bytes=-", "bytes=9-3", "bytes=1-2,x", "bytes=1-2e1", backwards];
  for (const range of [...malformed, `bytes=${many.join(",")}`]) {
    assert.equal(await (await assertStatus(get({ range }), 200)).text(), text);
  }
  await assertPart(get({ range: `bytes=${many.slice(1).join(",")}` }), text, 1, 16);
});

adversarial("ranges_that_overlap_or_touch_become_one", "medium", async (context) => {
  const { get, text } = await vault(context);
  const specs = context.random.shuffle(["3-20", "5-8", "21-25", "24-30", "900-"]);
  await assertPart(get({ range: `bytes=${specs.join(" , ")}` }), text, 3, 30);
});

adversarial("separate_ranges_come_as_sorted_parts", "high", async (context) => {
  const { get, put, text, type } = await vault(context);
  const range = `bytes=${context.random.shuffle(["2-4", "10-19", "21-30"]).join(",")}`;
  async function fetchParts(content: string): Promise<string> {
    await put(content);
    const whole = Buffer.from(content).toString("latin1");
    const response = await assertStatus(get({ range }), 206);
    const boundary = /^multipart\/byteranges; boundary=(.+)$/.exec(response.headers.get("content-type") ?? "")?.[1];
    assert.ok(boundary !== undefined && !content.includes(boundary));
    const part = (first: number, last: number) =>
      `--${boundary}\r\nContent-Type: ${type}\r\nContent-Range: bytes ${first}-${last}/${whole.length}\r\n\r\n` +
      `${whole.slice(first, last + 1)}\r\n`;
    const expected = `${part(2, 4)}${part(10, 19)}${part(21, 30)}--${boundary}--\r\n`;
    const fold = (body: string) => body.replace(/^content-\w+:/gim, (name) => name.toLowerCase());
    assert.equal(fold((await bytesOf(response)).toString("latin1")), fold(expected));
    return boundary;
  }
  await fetchParts(`--${await fetchParts(`Zürich ${text}`)}\r\n${text}`);
});

adversarial("a_resumed_download_never_mixes_versions", "critical", async (context) => {
  const { created, get, put, text } = await vault(context);
  const next = context.random.word(text.length);
  const saved = await put(next);
  await assertPart(get({ range: "bytes=9-", "if-range": tagOf(saved) }), next, 9, next.length - 1);
  for (const validator of [tagOf(created), `W/${tagOf(saved)}`, saved.headers.get("last-modified") ?? "", "*"]) {
    const range = context.random.pick(["bytes=9-", "bytes=900-"]);
    assert.equal(await (await assertStatus(get({ range, "if-range": validator }), 200)).text(), next);
  }
});

test("an_upload_continues_at_its_byte_offset", async (context) => {
  const { append, get, text, type } = await vault(context);
  const first = await assertStatus(append(text.length, "€"), 204);
  assert.equal(first.headers.get("upload-offset"), String(text.length + 3));
  const second = await assertStatus(append(text.length + 3, "!"), 204);
  const response = await get();
  assert.deepEqual([tagOf(response), response.headers.get("content-type")], [tagOf(second), type]);
  assert.equal(await response.text(), `${text}€!`);
});

adversarial("a_bad_offset_is_refused", "medium", async (context) => {
  const { append, send, read, text } = await vault(context);
  await assertStatus(send("PATCH", {}, "x"), 400);
  for (const offset of [`${text.length}x`, `${text.length}.0`, `0x${text.length.toString(16)}`, "-1"]) {
    await assertStatus(append(offset, "x"), 400);
  }
  await assertStatus(append(text.length + 1, "x"), 409);
  await assertStatus(append(0, "x", { "if-match": '"other"' }), 412);
  assert.equal(await read(), text);
});

adversarial("a_chunk_sent_several_times_is_appended_once", "critical", async (context) => {
  const { append, read, text } = await vault(context, SLOW_VOLUME);
  const chunk = context.random.word();
  const replies = await Promise.all([1, 2, 3, 4].map(() => append(text.length, chunk)));
  assert.deepEqual(replies.map(({ status }) => String(status)).toSorted(), ["204", "409", "409", "409"]);
  for (const { headers } of replies) assert.equal(headers.get("upload-offset"), String(text.length + chunk.length));
  assert.equal(await read(), text + chunk);
});

adversarial("the_size_limit_counts_the_whole_documents_bytes", "high", async (context) => {
  const { append, put, read, text } = await vault(context);
  await assertStatus(put("é".repeat(LIMIT / 2 + context.random.int(1, 99))), 413);
  assert.equal(await read(), text);
  const nearlyFull = "€".repeat((LIMIT - 1) / 3);
  await assertStatus(put(nearlyFull), 204);
  await assertStatus(append(LIMIT - 1, "é"), 413);
  await assertStatus(append(LIMIT - 1, "e"), 204);
  assert.equal(await read(), `${nearlyFull}e`);
});
