import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { play, refused, useArena } from "../arena.ts";
import { fix } from "../till.ts";

describe("rate limits", () => {
  const arena = useArena({ BOUTS_RATE_LIMITS: "on" });

  it("allow an address 100 discovery requests a minute, whatever it claims to forward", async () => {
    const get = (n: number) => arena.fetch("GET", "challenges", { headers: { "X-Forwarded-For": `client-${n}` } });
    const first = await get(0);
    assert.equal(first.headers.get("RateLimit-Policy"), '"discovery";q=100;w=60');
    assert.match(first.headers.get("RateLimit") ?? "", /^"discovery";r=99;t=\d+$/);
    const rest = await Promise.all(Array.from({ length: 100 }, (_, n) => get(n + 1)));
    const limited = rest.filter(({ status }) => status === 429);
    assert.equal(limited.length, 1);
    assert.ok(Number(limited[0]?.headers.get("Retry-After")) >= 1);
    assert.equal((await arena.fetch("GET", "challenges", { key: (await arena.user()).key })).status, 200);
  });

  it("count the forwarded address behind a configured proxy, and only the proxy's own entry", async () => {
    const { url } = await arena.addNode("api", { BOUTS_PROXIES: "1" });
    const left = async (forwarded: string) =>
      (await arena.fetch("GET", `${url}/api/v1/challenges`, { headers: { "X-Forwarded-For": forwarded } })).headers
        .get("RateLimit")
        ?.split(";")[1];
    assert.deepEqual([await left("one"), await left("forged, one"), await left("two")], ["r=99", "r=98", "r=99"]);
  });

  it("allow 60 polls a minute for each submission, and let nobody else use them up", async () => {
    const [{ bouts }, stranger] = [await arena.user(), await arena.user()];
    const { attempt_id } = await bouts.attempts.start((await arena.publish()).id);
    const first = await bouts.attempts.submit(attempt_id, fix("partial"));
    const second = await bouts.attempts.submit(attempt_id, fix("full", 2));
    await refused(stranger.bouts.submissions.get(first.submission_id), 404, "submission_not_found");
    await Promise.all(Array.from({ length: 60 }, () => bouts.submissions.get(first.submission_id)));
    await refused(bouts.submissions.results(first.submission_id), 429, "rate_limited");
    assert.equal((await bouts.submissions.get(second.submission_id)).iteration_number, 2);
  });

  it("accept exactly 10 submissions an hour across two nodes, charge no refusal, and say truly when to retry", async () => {
    const other = await arena.addNode("api");
    const { bouts, key } = await arena.user();
    const attempts = [];
    for (let n = 0; n < 4; n++) attempts.push(await bouts.attempts.start((await arena.publish({ language: "py" })).id));
    const attemptIds = attempts.map(({ attempt_id }) => attempt_id);
    await refused(bouts.attempts.submit(attemptIds[0] ?? "", { iteration_number: 1 }), 422, "missing_deliverable");
    assert.equal((await bouts.me()).quota?.remaining, 10);

    const sendThree = async (id: string, n: number) => {
      const url = `${n % 2 ? other.url : arena.url}/api/v1/attempts/${id}/iterations`;
      const send = (number: number) => arena.fetch("POST", url, { key, body: fix("full", number, "py") });
      return [await send(1), await send(2), await send(3)];
    };
    const replies = (await Promise.all(attemptIds.map(sendThree))).flat();
    assert.deepEqual(
      replies.map(({ status }) => status).toSorted((a, b) => a - b),
      [...Array.from({ length: 10 }, () => 202), 429, 429],
    );
    assert.equal((await bouts.me()).quota?.remaining, 0);

    const { id } = await arena.publish();
    const { retryAfterSeconds = 0 } = await refused(bouts.attempts.start(id), 429, "rate_limited");
    arena.clockOffsetMs += (retryAfterSeconds - 10) * 1000;
    await refused(bouts.attempts.start(id), 429, "rate_limited");
    arena.clockOffsetMs += 10_000;
    await play(bouts, (await bouts.attempts.start(id)).attempt_id, fix("full"));
  });

  it("can be changed for one key", async () => {
    const { bouts, keyId } = await arena.user({ rate_limits: { discovery_per_minute: 1, submissions_per_hour: 50 } });
    assert.equal((await bouts.me()).quota?.limit, 50);
    await bouts.challenges.list();
    await refused(bouts.challenges.list(), 429, "rate_limited");
    await arena.admin.keys.update(keyId, { rate_limits: {} });
    await bouts.challenges.list();
    assert.equal((await bouts.me()).quota?.limit, 10);
  });
});
