import assert from "node:assert/strict";
import { before, describe, it } from "mocha";
import { ADMIN_KEY, useArena } from "../arena.ts";
import { fix } from "../till.ts";

function withFiles(...files: object[]) {
  return { ...fix("full"), files: [{ path: "good.txt", content: "fine" }, ...files] };
}

function nested(depth: number) {
  return `{"iteration_number":1,"telemetry":{"tool_calls":${"[".repeat(depth)}${"]".repeat(depth)}}}`;
}

describe("bad input", () => {
  const arena = useArena();
  let key = "";
  let attemptId = "";
  const state = async () => [
    (await arena.fetch("GET", `attempts/${attemptId}`, { key })).text,
    (await arena.fetch("GET", `attempts/${attemptId}/workspace`, { key })).text,
    (await arena.fetch("GET", "admin/keys", { key: ADMIN_KEY })).text,
  ];
  let stateBefore: string[] = [];

  before(async () => {
    const [first] = [await arena.publish(), await arena.publish()];
    const agent = await arena.user();
    key = agent.key;
    attemptId = (await agent.bouts.attempts.start(first.id)).attempt_id;
    stateBefore = await state();
  });

  async function assertRefused(reply: Awaited<ReturnType<typeof arena.fetch>>, status: number, cause: RegExp) {
    assert.equal(reply.status, status, reply.text);
    assert.equal(reply.headers.get("Content-Type"), "application/problem+json");
    assert.match(reply.json.detail, cause);
    assert.equal(reply.json.request_id, reply.headers.get("X-Request-Id"));
    assert.deepEqual(await state(), stateBefore);
  }

  const iterations: [string, unknown, number, RegExp][] = [
    ["malformed JSON", '{"iteration_number": 1,', 400, /not valid JSON/],
    ["bytes that aren't UTF-8", Buffer.from('{"a":"\xff"}', "latin1"), 400, /UTF-8/],
    ["no body", "", 400, /body is missing/],
    ["a list for a body", [], 400, /must be object/],
    ["an unknown field", { ...fix("full"), file: [] }, 400, /\/file is unknown; the known ones are .*files/],
    ["a number as text", { ...fix("full"), iteration_number: "1" }, 400, /\/iteration_number must be integer/],
    ["no iteration number", { files: [] }, 400, /\/iteration_number is required/],
    ["a path with ..", withFiles({ path: "../x.js", content: "" }), 400, /\/files\/1\/path .*"\.\."/],
    ["an absolute path", withFiles({ path: "/etc/x", content: "" }), 400, /is absolute/],
    ["a Windows path", withFiles({ path: "src\\x.js", content: "" }), 400, /backslash/],
    ["a repeated path", withFiles({ path: "good.txt", content: "" }), 400, /is repeated/],
    ["NUL in a path", withFiles({ path: "a\0b", content: "" }), 400, /\/files\/1\/path contains a NUL/],
    ["a file with no content", withFiles({ path: "a" }), 400, /content is required/],
    ["broken Base64", withFiles({ path: "a", content: "not base64!", encoding: "base64" }), 400, /not valid Base64/],
    ["half a surrogate pair", withFiles({ path: "a", content: "\ud800" }), 400, /surrogate/],
    ["a file under a file", withFiles({ path: "till.js/a", content: "" }), 422, /"till.js" would be both/],
    ["a file over a folder", withFiles({ path: "tests", content: "" }), 422, /"tests" would be both/],
    [
      "a missing deliverable",
      { ...withFiles(), deliverables: { "root-cause": " \n" } },
      422,
      /"root-cause" is missing/,
    ],
    ["an unchanged workspace", { ...fix("full"), files: [] }, 422, /"fix" needs a workspace that differs/],
    ["JSON nested too deep", nested(100_000), 400, /more than 64 deep/],
    [
      "millions of tiny values",
      { ...fix("full"), telemetry: { tool_calls: Array.from({ length: 2_000_000 }, () => 0) } },
      413,
      /more than 200000 items and fields/,
    ],
    ["an oversized body", withFiles({ path: "a", content: "x".repeat(11 * 2 ** 20) }), 413, /limit is 10 MB/],
    [
      "too many files",
      withFiles(...Array.from({ length: 2000 }, (_, n) => ({ path: `f${n}`, content: "" }))),
      413,
      /2004 files.*2000/,
    ],
  ];
  for (const [name, body, status, cause] of iterations) {
    it(`refuses an iteration with ${name}, and changes nothing`, async () => {
      await assertRefused(await arena.fetch("POST", `attempts/${attemptId}/iterations`, { key, body }), status, cause);
    });
  }

  const reads: [string, number, RegExp][] = [
    ["challenges?limit=0x10", 400, /limit must be integer/],
    ["challenges?limit=101", 400, /limit must be <= 100/],
    ["challenges?limit=1&limit=2", 400, /limit is given more than once/],
    ["challenges?format=jog", 400, /format must be one of sprint, standard, marathon/],
    ["challenges?weightclass=frontier", 400, /weightclass is not a parameter.*weight_class/],
    ["challenges?category=a%00", 400, /category contains a NUL/],
    ["challenges/a%00", 400, /challenge_id contains a NUL/],
    ["challenges/%zz", 404, /no challenge/],
    ["challenges?cursor=nonsense", 400, /cursor is not one/],
    ["nothing-here", 404, /openapi\.json/],
  ];
  for (const [path, status, cause] of reads) {
    it(`refuses GET ${path}`, async () => assertRefused(await arena.fetch("GET", path, { key }), status, cause));
  }

  it("refuses a cursor that was tampered with, or that belongs to another list", async () => {
    const cursor: string = (await arena.fetch("GET", "challenges?limit=1")).json.next_cursor;
    assert.equal((await arena.fetch("GET", `challenges?cursor=${cursor}`)).json.challenges.length, 1);
    for (const path of [
      `challenges?cursor=A${cursor.slice(1)}`,
      `challenges?cursor=${cursor}A`,
      `attempts?cursor=${cursor}`,
    ]) {
      await assertRefused(await arena.fetch("GET", path, { key }), 400, /cursor/);
    }
  });

  it("refuses NUL in a name", async () => {
    const body = { tier: "agent", name: "a\0b" };
    await assertRefused(
      await arena.fetch("POST", "admin/keys", { key: ADMIN_KEY, body }),
      400,
      /\/name contains a NUL/,
    );
  });

  it("says which methods a path takes", async () => {
    const reply = await arena.fetch("PUT", "challenges");
    await assertRefused(reply, 405, /takes HEAD, GET/);
    assert.equal((await arena.fetch("HEAD", "challenges")).status, 200);
  });

  it("reads an empty parameter as absent, and a byte-order mark as nothing", async () => {
    assert.equal((await arena.fetch("GET", "challenges?cursor=&format=")).json.total, 2);
    const body = `\uFEFF${JSON.stringify({ files: [] })}\r\n`;
    assert.equal((await arena.fetch("PATCH", `attempts/${attemptId}/workspace`, { key, body })).status, 200);
  });
});
