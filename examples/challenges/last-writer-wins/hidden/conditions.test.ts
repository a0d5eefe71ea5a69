import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import { assertStatus, FAR_AHEAD, LONG_AGO, SLOW_VOLUME, tagOf, vault } from "./vault.ts";

test("documents_are_created_replaced_read_and_removed", async (context) => {
  const { service, path, get, put, send, type } = await vault(context);
  const next = context.random.word();
  await assertStatus(put(next), 204);
  const response = await assertStatus(get(), 200);
  assert.equal(await response.text(), next);
  assert.deepEqual([response.headers.get("content-type"), response.headers.get("accept-ranges")], [type, "bytes"]);
  await assertStatus(send("POST"), 405);
  await assertStatus(service.fetch(`${path}/more`), 404);
  await assertStatus(send("DELETE"), 204);
  for (const method of ["GET", "HEAD", "PATCH", "DELETE"]) await assertStatus(send(method, { "if-match": "*" }), 404);
});

test("names_are_percent_decoded", async (context) => {
  const { service, path, text } = await vault(context);
  const encoded = `${path.slice(0, -1)}%${path.charCodeAt(path.length - 1).toString(16)}`;
  assert.equal(await (await service.fetch(`${encoded}?v=1`)).text(), text);
  await assertStatus(service.fetch(`${path}%E0%A4`), 400);
  await assertStatus(service.fetch("/documents/__proto__"), 404);
});

test("every_write_needs_the_current_tag_if_it_names_one", async (context) => {
  const { created, put, append, send, read } = await vault(context);
  const [stale, next] = [{ "if-match": tagOf(created) }, context.random.word()];
  const current = tagOf(await assertStatus(put(next, stale), 204));
  await assertStatus(put("late", stale), 412);
  await assertStatus(append(next.length, "late", stale), 412);
  await assertStatus(send("DELETE", stale), 412);
  await assertStatus(send("GET", stale), 412);
  assert.equal(await read(), next);
  await assertStatus(send("DELETE", { "if-match": current }), 204);
});

test("a_star_asks_whether_the_document_exists", async (context) => {
  const { put, get, send, text } = await vault(context);
  await assertStatus(put(text, { "if-none-match": "*" }), 412);
  await assertStatus(get({ "if-none-match": "*" }), 304);
  await assertStatus(put(text, { "if-match": "*" }), 204);
  await send("DELETE");
  await assertStatus(put(text, { "if-match": "*" }), 412);
  await assertStatus(put(text, { "if-none-match": "*", "if-unmodified-since": LONG_AGO }), 201);
});

adversarial("a_tag_never_stands_for_two_versions", "high", async (context) => {
  const { created, put, get, send, text } = await vault(context);
  const tags = [tagOf(created), tagOf(await put(text, { "content-type": "text/html" }))];
  tags.push(tagOf(await put(context.random.word(text.length))));
  assert.equal(tagOf(await get()), tags.at(-1));
  await send("DELETE");
  tags.push(tagOf(await put(context.random.word(text.length))));
  assert.equal(new Set(tags).size, 4);
});

adversarial("a_tag_from_before_a_restart_does_not_match_other_content", "medium", async (context) => {
  const { service, path, created, text, type } = await vault(context);
  await service.stop();
  const restarted = await context.submission.serve("src/server.js");
  const init = { method: "PUT", headers: { "content-type": type }, body: context.random.word(text.length) };
  assert.notEqual(tagOf(await restarted.fetch(path, init)), tagOf(created));
});

adversarial("weak_tags_are_good_for_revalidation_only", "high", async (context) => {
  const { created, get, put, text } = await vault(context);
  const weak = `W/${tagOf(created)}`;
  const response = await assertStatus(get({ "if-none-match": weak }), 304);
  assert.equal(tagOf(response), tagOf(created));
  assert.equal(response.headers.get("last-modified"), created.headers.get("last-modified"));
  await assertStatus(put(text, { "if-match": weak }), 412);
  await assertStatus(put(text, { "if-none-match": weak }), 412);
});

adversarial("lists_of_tags_are_read_tag_by_tag", "medium", async (context) => {
  const { created, get } = await vault(context);
  const [tag, other] = [tagOf(created), context.random.word()];
  await assertStatus(get({ "if-none-match": `"${other}",W/${tag} , "x"` }), 304);
  await assertStatus(get({ "if-match": `W/"${other}", "a,b",${tag}` }), 200);
  for (const list of [`"${other},*,${other}"`, tag.slice(1, -1), `"${other}${tag.slice(1)}`]) {
    await assertStatus(get({ "if-match": list }), 412);
    await assertStatus(get({ "if-none-match": list }), 200);
  }
});

adversarial("dates_are_compared_as_they_were_sent", "high", async (context) => {
  const { created, get, put, text } = await vault(context);
  const date = created.headers.get("last-modified") ?? "";
  const before = new Date(Date.parse(date) - 1000).toUTCString();
  await assertStatus(get({ "if-modified-since": date }), 304);
  await assertStatus(get({ "if-modified-since": before }), 200);
  await assertStatus(put(text, { "if-unmodified-since": before }), 412);
  await assertStatus(put(text, { "if-unmodified-since": date }), 204);
});

adversarial("malformed_dates_are_ignored", "medium", async (context) => {
  const { get } = await vault(context);
  for (const date of [String(context.random.int(2200, 9000)), "2100-01-01T00:00:00Z", "1", "Invalid Date"]) {
    await assertStatus(get({ "if-modified-since": date }), 200);
    await assertStatus(get({ "if-unmodified-since": date }), 200);
  }
});

adversarial("preconditions_are_weighed_in_order", "high", async (context) => {
  const { created, get, put, text } = await vault(context);
  const [tag, other] = [tagOf(created), `"${context.random.word()}"`];
  await assertStatus(get({ "if-none-match": other, "if-modified-since": FAR_AHEAD }), 200);
  await assertStatus(get({ "if-match": tag, "if-unmodified-since": LONG_AGO }), 200);
  await assertStatus(get({ "if-match": other, "if-none-match": tag }), 412);
  await assertStatus(get({ "if-none-match": tag, range: "bytes=9000-" }), 304);
  await assertStatus(put(text, { "if-modified-since": FAR_AHEAD }), 204);
});

adversarial("of_simultaneous_saves_from_one_copy_exactly_one_wins", "critical", async (context) => {
  const { created, put, read } = await vault(context, SLOW_VOLUME);
  const drafts = Array.from({ length: 5 }, () => context.random.word());
  const replies = await Promise.all(drafts.map((draft) => put(draft, { "if-match": tagOf(created) })));
  assert.equal(replies.filter(({ status }) => status === 412).length, 4);
  assert.equal(await read(), drafts[replies.findIndex(({ status }) => status === 204)]);
});

adversarial("of_simultaneous_creations_exactly_one_wins_however_the_name_is_spelled", "high", async (context) => {
  const { service } = await vault(context, SLOW_VOLUME);
  const name = context.random.word();
  const create = (ending: string) =>
    service.fetch(`/documents/${name}${ending}`, { method: "PUT", headers: { "if-none-match": "*" }, body: ending });
  const replies = await Promise.all(["zz", "%7az", "z%7A", "zz?again"].map(create));
  assert.deepEqual(replies.map(({ status }) => String(status)).toSorted(), ["201", "412", "412", "412"]);
});

adversarial("a_read_among_writes_gets_one_whole_version", "critical", async (context) => {
  const { created, text, put, get } = await vault(context, SLOW_VOLUME);
  const versions = new Map([[tagOf(created), text]]);
  const reads: [string, string][] = [];
  async function write(): Promise<void> {
    for (let turn = 0; turn < 3; turn++) {
      const draft = context.random.word();
      versions.set(tagOf(await put(draft)), draft);
    }
  }
  async function watch(): Promise<void> {
    for (let turn = 0; turn < 4; turn++) {
      const response = await get();
      reads.push([tagOf(response), await response.text()]);
    }
  }
  await Promise.all([write(), watch(), write(), watch()]);
  for (const [tag, body] of reads) assert.equal(body, versions.get(tag));
});
