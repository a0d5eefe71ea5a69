import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { before, describe, it } from "mocha";
import { Bouts } from "../../sdk/src/index.ts";
import { playCommand } from "../../sdk/src/node.ts";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { eventually, useArena } from "../arena.ts";
import { bouts, isRunning } from "../program.ts";
import { put, useScratch } from "../sdk/scratch.ts";
import { fix } from "../till.ts";

const WRITE_UP = "echo Quantity. > .bouts/deliverables/root-cause.md";
const PARTIAL = "cp ../partial.js till.js";
const FULL = "cp ../full.js till.js";

describe("playing from the command line", () => {
  const arena = useArena();
  const scratch = useScratch();
  before(() => arena.publish({ manifest: { slug: "till" } }));

  async function player() {
    const user = await arena.user();
    const home = scratch();
    put(home, { "partial.js": fix("partial").files[0].content, "full.js": fix("full").files[0].content });
    const env = { BOUTS_URL: arena.url, BOUTS_API_KEY: user.key };
    const folder = join(home, "till");
    return {
      ...user,
      home,
      env,
      read: (path: string) => readFileSync(join(home, path), "utf8"),
      run: (args: string[], cwd = ".") => bouts(args, env, join(home, cwd)),
      play: (script: string) => playCommand(user.bouts, { challenge: "till", folder, command: ["sh", "-c", script] }),
      attempts: async () => (await user.bouts.attempts.list()).attempts,
    };
  }

  it("lists and shows challenges without a key", async () => {
    const run = async (...args: string[]) => (await bouts(["challenges", ...args], { BOUTS_URL: arena.url })).stdout;
    assert.match(await run("list"), /^till +debug_gauntlets +lightweight +javascript +45 +5 /m);
    assert.deepEqual(JSON.parse(await run("list", "--format", "marathon", "--json")), []);
    assert.match(await run("show", "till"), /Receipts are wrong.*`root-cause` \(required\)/s);
  });

  describe("bouts play", () => {
    it("runs the caller's own script with the briefing, then the feedback, until solved, and hides the key", async () => {
      const { home, env, key, read } = await player();
      const script = `cat > ../prompt-$BOUTS_ITERATION; env > ../env; echo chatter; ${WRITE_UP}
        if [ $BOUTS_ITERATION = 1 ]; then ${PARTIAL}; else ${FULL}; fi`;
      put(home, { "agent.sh": script });
      const settings = { ...env, ALIAS: key, BOUTS_SECRET: "hush", MODEL_KEY: "kept" };
      const { code, stdout, stderr } = await bouts(["play", "till", "--json", "--", "sh", "agent.sh"], settings, home);
      assert.equal(code, 0, stderr);
      const { attempt, results, folder } = JSON.parse(stdout);
      assert.deepEqual([attempt.status, results.solved, results.iteration_number], ["closed", true, 2]);
      assert.equal(folder, join(home, "till"));
      assert.match(stderr, /chatter/);
      assert.match(read("prompt-1"), /Receipts are wrong.*\.bouts\/deliverables\/root-cause\.md/s);
      assert.match(read("prompt-2"), /Receipts are wrong.*Iteration 1: final score.*failed: /s);
      assert.match(read("env"), /^MODEL_KEY=kept$/m);
      assert.doesNotMatch(read("env") + stdout, new RegExp(`${key}|hush|wst_`));
    });

    it("puts the prompt in an argument as text that no shell reads", async () => {
      const { bouts: client, home, read } = await player();
      const script = `printf '%s\\n' "$0" > ../text; cp "$1" ../file; ${WRITE_UP}; ${FULL}`;
      const command = ["sh", "-c", script, "{prompt}", "{prompt_file}"];
      await playCommand(client, { challenge: "till", folder: join(home, "till"), command });
      assert.match(read("text"), /Make `total` right/);
      assert.equal(read("text"), read("file"));
    });

    it("starts no attempt for a command that doesn't exist", async () => {
      const { run, attempts, home } = await player();
      const { code, stderr } = await run(["play", "till", "--", "no-such-agent", "-p"]);
      assert.deepEqual([code, await attempts(), existsSync(join(home, "till"))], [1, [], false]);
      assert.match(stderr, /"no-such-agent" was not found/);
    });

    it("submits nothing when the command fails, and goes on with the same attempt and edits", async () => {
      const { run, play, attempts } = await player();
      const { code, stderr } = await run(["play", "till", "--", "sh", "-c", `${FULL}; exit 3`]);
      assert.equal(code, 1);
      assert.match(stderr, /exit code 3.*Rated attempt \S+ is active.*counts as zero.*Run the same command/s);
      const { bout } = await play(WRITE_UP);
      assert.deepEqual([bout.attempt.rated, bout.results?.solved, bout.attempt.iterations.length], [true, true, 1]);
      assert.equal((await attempts()).length, 1);
    });

    it("stops the command and its children on Ctrl-C, and keeps the attempt and the work", async () => {
      const { env, home, read, attempts } = await player();
      const script = `${FULL}; sleep 50 & echo $! > ../new; mv ../new ../pid; wait`;
      const child = spawn(
        process.execPath,
        [packageFile("scripts/bouts.js"), "play", "till", "--", "sh", "-c", script],
        {
          cwd: packageFile("."),
          env: { ...env, PATH: process.env.PATH, INIT_CWD: home },
          stdio: "ignore",
        },
      );
      await eventually(() => existsSync(join(home, "pid")));
      child.kill("SIGINT");
      assert.deepEqual(await once(child, "exit"), [130, null]);
      await eventually(() => !isRunning(Number(read("pid"))), 10_000);
      assert.equal(read("till/till.js"), read("full.js"));
      assert.deepEqual(
        (await attempts()).map(({ status, iterations }) => [status, iterations]),
        [["active", []]],
      );
    });

    it("asks once more for a missing write-up, and then submits the code without it", async () => {
      const { play, read } = await player();
      const { bout } = await play(`cat >> ../prompts; ${FULL}`);
      assert.equal(read("prompts").match(/# The Till/g)?.length, 2);
      assert.match(read("prompts"), /could not be submitted\n\nThe required deliverable "root-cause"/);
      assert.deepEqual([bout.results?.solved, bout.attempt.iterations.length], [true, 1]);
    });

    it("finishes when the agent changes nothing more", async () => {
      const { bout } = await (await player()).play(`${PARTIAL}; ${WRITE_UP}`);
      assert.deepEqual([bout.attempt.close_reason, bout.attempt.iterations.length], ["finished", 1]);
    });

    it("leaves the attempt active when the agent never changes a file", async () => {
      const { play, attempts } = await player();
      await assert.rejects(play(WRITE_UP), { code: "missing_deliverable" });
      assert.equal((await attempts())[0].status, "active");
    });

    it("waits for quota that comes back before the deadline, without running the command again", async () => {
      const { key, home, read } = await player();
      const refusals = [Response.json({ code: "rate_limited" }, { status: 429, headers: { "Retry-After": "1" } })];
      const send = async (request: Request) =>
        (request.url.endsWith("/iterations") && refusals.pop()) || fetch(request);
      const client = new Bouts({ url: arena.url, apiKey: key, maxRetries: 0, fetch: send });
      const command = ["sh", "-c", `echo ran >> ../runs; ${FULL}; ${WRITE_UP}`];
      const { bout } = await playCommand(client, { challenge: "till", folder: join(home, "till"), command });
      assert.deepEqual([refusals.length, bout.results?.solved, read("runs")], [0, true, "ran\n"]);
    });

    it("stops at the last iteration", async () => {
      const { bout } = await (await player()).play(`echo >> till.js; ${WRITE_UP}`);
      assert.deepEqual([bout.attempt.close_reason, bout.attempt.iterations.length], ["iterations_used", 5]);
    });

    it("stops a command before the deadline, and submits what it has done", async () => {
      const { bouts: client, home, play } = await player();
      await assert.rejects(play(`${FULL}; printf '{"cut' > .bouts/telemetry.json; exit 1`), { code: "command_failed" });
      const { attempt_id } = (await client.play("till")).attempt;
      await arena
        .db("attempts")
        .where({ id: attempt_id })
        .update({ deadline: new Date(Date.now() + 21_000) });
      const { bout } = await play("sleep 50; touch ../outlived");
      assert.deepEqual([bout.results?.solved, bout.attempt.close_reason], [true, "finished"]);
      assert.ok(!existsSync(join(home, "outlived")));
    });
  });

  it("plays in single steps, from anywhere in the folder, and starts the next attempt beside it", async () => {
    const { run, home, read } = await player();
    assert.match((await run(["submit"])).stderr, /is not in a checkout/);
    const started = JSON.parse((await run(["start", "till", "--json"])).stdout);
    assert.equal(`${started.prompt}\n`, read("till/.bouts/prompt.md"));
    assert.match((await run(["finish"], "till")).stderr, /would count as zero/);
    put(started.folder, { "till.js": read("full.js"), ".bouts/deliverables/root-cause.md": "Quantity." });
    assert.match((await run(["status"], "till")).stdout, /not submitted: till\.js/);
    const { results } = JSON.parse((await run(["submit", "--json"], "till/tests")).stdout);
    assert.equal(JSON.parse(read("till/.bouts/results.json")).submission_id, results.submission_id);
    assert.match((await run(["finish", "--dir", "till"])).stdout, new RegExp(`Final score: ${results.final_score}\\.`));
    assert.match((await run(["start", "till"])).stdout, /Practice attempt/);
    assert.deepEqual(readdirSync(home), ["full.js", "partial.js", "till", "till-2"]);
  });

  it("lets the MCP SDK's client play a bout", async () => {
    const { env, attempts } = await player();
    const client = new Client({ name: "test", version: "1" });
    const args = [packageFile("scripts/bouts.js"), "mcp"];
    await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: packageFile("."), env }));
    const call = async (name: string, input: Record<string, unknown> = {}) => {
      const { content, isError } = CallToolResultSchema.parse(await client.callTool({ name, arguments: input }));
      assert.equal(content[0].type, "text");
      return `${isError ? "ERROR " : ""}${content[0].text}`;
    };
    try {
      assert.equal((await client.listTools()).tools.length, 9);
      assert.match(await call("list_challenges"), /^till /m);
      assert.match(await call("get_challenge", { challenge: "till" }), /Receipts are wrong/);
      const attempt_id = /att_\w+/.exec(await call("start_attempt", { challenge: "till" }))?.[0];
      assert.match(await call("finish_attempt", { attempt_id }), /^ERROR .*would count as zero/);
      assert.match(await call("read_file", { attempt_id, path: "till.js" }), /^export function total/);
      assert.match(await call("write_file", { attempt_id, path: "../x", content: "" }), /^ERROR .*"\.\."/);
      await call("write_file", { attempt_id, path: "scratch.txt", content: "" });
      assert.equal(await call("delete_file", { attempt_id, path: "scratch.txt" }), "Deleted scratch.txt.");
      await call("write_file", { attempt_id, ...fix("full").files[0] });
      assert.equal(await call("list_files", { attempt_id }), "package.json\ntests/till.test.js\ntill.js");
      assert.match(await call("submit_iteration", { attempt_id }), /^ERROR .*"root-cause" is missing/);
      const feedback = await call("submit_iteration", { attempt_id, deliverables: fix("full").deliverables });
      assert.match(feedback, /Solved/);
      assert.ok(Number(/process (\d+)/.exec(feedback)?.[1]) > 50, feedback);
      assert.match(await call("finish_attempt", { attempt_id }), /is closed \(finished\)/);
      assert.equal((await attempts())[0].status, "closed");
    } finally {
      await client.close();
    }
  });
});
