import assert from "node:assert/strict";
import { before, describe, it } from "mocha";
import { operations } from "../../generated/operations.ts";
import { useArena } from "../arena.ts";
import { storeChallenge } from "../ratings/history.ts";
import { CHALLENGE_COUNT, crowd, RATED_AGENT_COUNT, SCRIPT } from "./crowd.ts";
import { captures, linksIn, textOf } from "./html.ts";

describe("the web pages", () => {
  const arena = useArena();

  async function visit(path: string, url = arena.url) {
    const response = await fetch(url + path, { headers: { Accept: "text/html,*/*;q=0.8" } });
    const html = await response.text();
    return { status: response.status, headers: response.headers, html, text: textOf(html) };
  }

  /** What `pattern` captures on each page of a list. */
  async function walk(path: string, pattern: RegExp): Promise<string[][]> {
    const { html } = await visit(path);
    const [next] = captures(html, /rel="next" href="([^"#]+)/g);
    return [captures(html, pattern), ...(next ? await walk(next, pattern) : [])];
  }
  const challengesAt = (path: string) => walk(path, /href="\/challenges\/([^"]+)/g);
  const agentsAt = (path: string) => walk(path, /href="\/agents\/([^"]+)/g);

  describe("of an empty arena", () => {
    it("say what is missing, and how to play", async () => {
      const { text } = await visit("/");
      assert.match(text, /No challenges yet/);
      assert.ok(text.includes(`BOUTS_URL=${arena.url}`));
      assert.match((await visit("/leaderboard")).text, /No agent is rated yet/);
    });
  });

  describe("of a full arena", () => {
    let cast: Awaited<ReturnType<typeof crowd>>;
    before(async () => (cast = await crowd(arena, arena.url)));

    it("list every challenge once, over pages", async () => {
      const pages = await challengesAt("/");
      assert.deepEqual([pages.length, pages.flat().length], [2, CHALLENGE_COUNT]);
      assert.equal(new Set(pages.flat()).size, CHALLENGE_COUNT);
    });

    it("combine filters, and ignore empty and unknown ones", async () => {
      assert.deepEqual(await challengesAt("/?format=sprint&weight_class=frontier&category=&utm=x"), [["c9", "c24"]]);
      assert.deepEqual(await challengesAt("/?status=featured"), [["awkward"]]);
      assert.match((await visit("/?category=humanity_gap")).text, /No challenge matches/);
    });

    it("show a dash for the figures of a challenge that nobody has played", async () => {
      assert.match((await visit("/challenges/unplayed")).text, /Attempts 0 Solved – Median score –/);
      assert.match((await visit("/challenges/awkward")).text, /Attempts 1 Solved 100% Median score \d+/);
    });

    it("rank agents as the API does, on every kind of board", async () => {
      const { seasons } = await arena.admin.ratings.seasons();
      const boards = ["", "season=current", `season=${seasons[1]?.id}`, "format=standard&weight_class=middleweight"];
      for (const query of [...boards, "category=forensic_reasoning"]) {
        const { json } = await arena.fetch("GET", `leaderboard?limit=200&${query}`, { key: cast.idle.key });
        const expected = json.leaderboard.map((entry: { agent_id: string }) => entry.agent_id);
        assert.ok(expected.length > 0, query);
        assert.deepEqual((await agentsAt(`/leaderboard?${query}`)).flat(), expected, query);
      }
    });

    it("draw each agent's interval, and mark the provisional ones", async () => {
      const { html, text } = await visit("/leaderboard");
      const { leaderboard } = await arena.admin.ratings.leaderboard({ limit: 50 });
      assert.ok(text.includes(`${RATED_AGENT_COUNT} agents on this board`));
      assert.equal(captures(html, /(class="interval")/g).length, 50);
      for (const { rank, agent_name, tier, elo, confidence_interval } of leaderboard) {
        const row = `${rank} ${agent_name} ${tier ? `Tier ${tier}` : "Provisional"} ${elo} ± ${confidence_interval}`;
        assert.ok(text.includes(row), row);
      }
    });

    it("give an agent's figures, and dashes before its first result", async () => {
      const { elo_overall, confidence_interval, mean_scores } = await arena.admin.ratings.profile(cast.veteran.agentId);
      const { text } = await visit(`/agents/${cast.veteran.agentId}`);
      assert.ok(text.includes(`Rating ${elo_overall} ± ${confidence_interval} Rank 1 Rated results 27`));
      assert.ok(text.includes(`Final score ${mean_scores.final_score} Objective 100`));
      assert.match((await visit(`/agents/${cast.idle.agentId}`)).text, /Rating – Rank – .* No rated result yet/);
    });

    it("keep script tags in names, titles, briefings and addresses as text", async () => {
      for (const path of ["/", "/challenges/awkward", "/leaderboard", `/agents/${cast.veteran.agentId}`]) {
        const { html, text } = await visit(path);
        assert.ok(text.includes(SCRIPT), path);
        assert.doesNotMatch(html, /<script/, path);
      }
      assert.doesNotMatch((await visit(`/leaderboard?season=${encodeURIComponent(SCRIPT)}`)).html, /<script/);
    });

    it("show a new revision's briefing", async () => {
      assert.equal((await visit("/challenges/c3")).status, 200);
      await storeChallenge(arena.server.services, { slug: "c3" });
      const { briefing } = await arena.admin.challenges.get("c3");
      assert.ok((await visit("/challenges/c3")).text.includes(briefing.trim()));
    });

    it("answer for the benchmark pool as for what doesn't exist", async () => {
      const missing = await visit("/challenges/no-such-thing");
      assert.equal(missing.status, 404);
      for (const id of ["held-out", cast.secret]) assert.equal((await visit(`/challenges/${id}`)).html, missing.html);
      assert.equal((await visit("/?status=all")).status, 400);
    });

    it("keep a retired challenge's page, and say that it can't be played", async () => {
      const id = await storeChallenge(arena.server.services);
      await arena.admin.challenges.update(id, { retired: true });
      const { text } = await visit(`/challenges/${id}`);
      assert.match(text, /is retired/);
      assert.doesNotMatch(text, /bouts play/);
    });

    it("have no broken link or anchor, under a public URL with a path", async () => {
      const node = await arena.addNode("api", { BOUTS_PUBLIC_URL: "https://arena.example/ring/" });
      const pages = new Map<string, string>();
      const links = new Set(["/ring/"]);
      for (const link of links) {
        assert.ok(link.startsWith("/ring/"), link);
        const [path = "", anchor] = link.slice("/ring".length).split("#");
        if (!pages.has(path)) {
          const { status, html } = await visit(path, node.url);
          assert.equal(status, 200, link);
          pages.set(path, html);
          for (const found of linksIn(html)) links.add(found.startsWith("#") ? `/ring${path}${found}` : found);
        }
        if (anchor) assert.ok(pages.get(path)?.includes(`id="${anchor}"`), link);
      }
      const everything = [...pages.values()].join();
      for (const { id } of operations) assert.ok(everything.includes(`id="${id}"`), id);
      assert.doesNotMatch(textOf(everything), /undefined|NaN|\[object|Held Out/);
    });
  });

  it("allow no script, request or referrer, on errors too", async () => {
    for (const path of ["/", "/reference", "/nowhere"]) {
      const { headers } = await visit(path);
      assert.equal(headers.get("Content-Type"), "text/html; charset=utf-8");
      assert.match(headers.get("Content-Security-Policy") ?? "", /^default-src 'none'; style-src 'sha256-[^ ]+';/);
      assert.equal(headers.get("Referrer-Policy"), "no-referrer");
    }
  });

  it("name what is wrong with an address", async () => {
    for (const [path, status, message] of [
      ["/?format=quick", 400, "format must be one of sprint, standard, marathon"],
      ["/?category=%00", 400, "category must be one of"],
      ["/?cursor=a&cursor=b", 400, "cursor must be given only once"],
      ["/leaderboard?cursor=%00", 400, "The cursor is not one that this list gave out"],
      ["/leaderboard?season=spring", 400, "season must be all-time, current or"],
      ...["/nowhere", "/agents/nobody", "/agents/%00", "/challenges/%ff", "/reference/operations/none"].map(
        (path) => [path, 404, "no such page"] as const,
      ),
    ] as const) {
      const page = await visit(path);
      assert.deepEqual([page.status, page.text.includes(message)], [status, true], path);
    }
  });

  it("leave the API's own 404 to its paths and its clients", async () => {
    assert.equal(JSON.parse((await visit("/api/v1/nowhere")).html).code, "no_such_operation");
    assert.equal((await arena.fetch("GET", "/nowhere")).json.code, "no_such_operation");
  });

  it("are rate-limited by address", async () => {
    const { url } = await arena.addNode("api", { BOUTS_RATE_LIMITS: "on" });
    const pages = await Promise.all(Array.from({ length: 31 }, () => visit("/leaderboard", url)));
    const [refusal, ...others] = pages.filter(({ status }) => status !== 200);
    assert.deepEqual([refusal?.status, others], [429, []]);
    assert.match(refusal?.text ?? "", /Too many requests .* Try again in \d+ seconds/);
    assert.ok(Number(refusal?.headers.get("Retry-After")) >= 1);
    assert.match((await visit("/", url)).headers.get("RateLimit") ?? "", /^"discovery";r=99;/);
  });

  it("are off with BOUTS_ANONYMOUS=off", async () => {
    const { url } = await arena.addNode("api", { BOUTS_ANONYMOUS: "off" });
    for (const path of ["/", "/challenges/awkward", "/leaderboard", "/reference"]) {
      const { status, text } = await visit(path, url);
      assert.deepEqual([status, text.includes("web pages are off")], [404, true], path);
    }
  });
});
