import assert from "node:assert/strict";
import { describe, it } from "mocha";
import type { Script } from "../models/scripted-endpoint.ts";
import { bash, NEVER, solver, turnOf, turns, useLab } from "./lab.ts";

const MARKUP = '</pre><img src=x onerror="alert(1)">';

async function open(url: string | URL) {
  const response = await fetch(url);
  return { status: response.status, headers: response.headers, html: await response.text() };
}

describe("a run's report", () => {
  const lab = useLab();

  it("shows the score, charts and transcripts to anyone with the link, and asks for nothing else", async () => {
    const { id, run } = await lab.run(solver("partial"));
    const { bouts_score, confidence_interval } = await lab.bouts.benchmarks.results(id);
    const { status, headers, html } = await open(run.report_url);
    assert.equal(status, 200);
    for (const part of [
      `${bouts_score} ± ${confidence_interval}`,
      "<svg",
      "The Till",
      "Receipts are wrong",
      "file_write",
    ]) {
      assert.ok(html.includes(part), part);
    }
    assert.deepEqual(html.match(/(?:src|href)="(?!data:|#|\?)[^"]*/g), null);
    assert.match(headers.get("Content-Security-Policy") ?? "", /default-src 'none'/);
    assert.deepEqual([headers.get("Referrer-Policy"), headers.get("Cache-Control")], ["no-referrer", "no-store"]);
  });

  it("is not found without its own token", async () => {
    const [one, other] = [(await lab.run(turns())).run, (await lab.run(turns())).run];
    const bare = one.report_url.split("?")[0] ?? "";
    const wrong = [
      bare,
      one.report_url.slice(0, -1),
      bare + new URL(other.report_url).search,
      `${one.report_url}&item=2`,
      `${one.report_url}&from=x`,
    ];
    for (const url of wrong) assert.equal((await open(url)).status, 404, url);
  });

  it("shows markup as text, wherever it came from", async () => {
    const { id } = await lab.arena.publish({ language: "py", manifest: { title: MARKUP } });
    const calls = [{ name: "file_write", input: { path: "a", content: MARKUP, [MARKUP]: 1 } }, bash("cat a")];
    const script = turns({ text: MARKUP, calls }, { status: 400, message: MARKUP });
    const { run } = await lab.run(script, { label: MARKUP, challenge_ids: [id] });
    const scored = await lab.run(turns(), { challenge_ids: [id] });
    for (const url of [run.report_url, `${run.report_url}&item=1`, scored.run.report_url]) {
      const { html } = await open(url);
      assert.ok(
        html.includes("&lt;/pre&gt;&lt;img src=x onerror=&quot;alert(1)&quot;&gt;") && !html.includes("<img src=x"),
      );
    }
  });

  it("follows a run that is under way, 25 items a page", async () => {
    const id = await lab.start(await lab.endpoint(() => NEVER), { repeats: 35 });
    const { report_url } = await lab.bouts.benchmarks.get(id);
    const [first, second] = [await open(report_url), await open(`${report_url}&from=25`)];
    await lab.bouts.benchmarks.cancel(id);
    assert.match(first.html, /0% played[^]*from=25/);
    assert.deepEqual(
      [first, second].map(({ html }) => html.match(/<details/g)?.length),
      [25, 10],
    );
  });

  it("spreads a long transcript over bounded pages, and loses none of it", async () => {
    const talker: Script = (request) => ({
      text: `turn-${turnOf(request)} ${"x".repeat(200_000)}`,
      stopReason: "max_tokens",
    });
    const { run } = await lab.run(talker, { max_turns: 5 });
    const first = await open(run.report_url);
    const second = await open(
      new URL(/rel="next" href="([^"]+)/.exec(first.html)?.[1]?.replaceAll("&amp;", "&") ?? "", run.report_url),
    );
    assert.deepEqual(
      [first, second].map(({ html }) => html.match(/turn-\d/g)),
      [
        ["turn-0", "turn-1", "turn-2"],
        ["turn-3", "turn-4"],
      ],
    );
  });
});
