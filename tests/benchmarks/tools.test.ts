import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it } from "mocha";
import { testCounts } from "../../server/src/benchmarks/agent/observer.ts";
import { descendantsOf } from "../program.ts";
import { bash, submit, turns, useLab, write } from "./lab.ts";

const TESTS = "python3 -m unittest discover -s tests -t .";

const read = (path: string, start_line?: number) => ({ name: "file_read", input: { path, start_line } });
const put = (path: string, content: string) => ({ name: "file_write", input: { path, content } });
const search = (text: string, path?: string) => ({ name: "search", input: { text, path } });

describe("a benchmark item's tools", () => {
  const lab = useLab();

  it("keep files from call to call, run the visible tests, and are recorded as telemetry", async () => {
    const careful = turns(
      [read("till.py"), bash(TESTS)],
      [write("full"), bash(`echo kept > note; ${TESTS}`)],
      [read("note"), submit("full")],
    );
    const [{ id, item, outputs }, hasty] = [
      await lab.run(careful),
      await lab.run(turns([write("full"), submit("full")])),
    ];
    assert.match(outputs[1] ?? "", /FAILED[^]*\[Exit code 1\.\]$/);
    assert.match(outputs[3] ?? "", /OK/);
    assert.equal(outputs[4], "kept\n");
    assert.deepEqual([item.ending, item.outcome, item.turns, item.iterations], ["solved", 1, 3, 1]);

    const { telemetry } = await lab.arena
      .db("submissions")
      .join("run_items", "run_items.attempt_id", "submissions.attempt_id")
      .where({ run_id: id })
      .first();
    const column = (list: string, field: string) =>
      telemetry[list].map((entry: Record<string, unknown>) => entry[field]);
    assert.deepEqual(column("tool_calls", "tool"), ["file_read", "bash", "file_write", "bash", "file_read"]);
    assert.deepEqual(column("test_runs", "failed"), [1, 0]);
    assert.deepEqual(
      [column("file_changes", "path"), column("file_changes", "action")],
      [
        ["till.py", "note"],
        ["edit", "create"],
      ],
    );
    assert.ok((item.score?.component_scores.process ?? 0) > (hasty.item.score?.component_scores.process ?? 100));
  });

  it("are only those that the challenge allows", async () => {
    const { id } = await lab.arena.publish({ language: "py", manifest: { allowed_tools: ["file_write"] } });
    const { endpoint, outputs } = await lab.run(turns([bash("true")]), { challenge_ids: [id] });
    assert.deepEqual(endpoint.requests[0]?.tools, ["file_write", "submit"]);
    assert.match(outputs[0] ?? "", /no tool bash/);
  });

  for (const [when, opening] of [
    ["before", search("nothing")],
    ["after", bash("true")],
  ] as const) {
    it(`read, list, search and refuse bad paths alike ${when} the first command`, async () => {
      const long = Array.from({ length: 5000 }, (_, index) => `line ${index + 1}\n`).join("");
      const cases = [
        [put("/workspace/docs/long.txt", long), /^Wrote \d+ bytes to docs\/long.txt/],
        [read("docs/long.txt"), /line 3310\n\[Cut here. Go on with start_line 3311.\]$/],
        [read("./docs/long.txt", 5000), /^line 5000\n$/],
        [read("docs/long.txt", 6000), /has only/],
        [read("."), /^docs\/long.txt\ntests\/__init__.py\ntests\/test_till.py\ntill.py$/],
        [search("LINE 4999"), /^docs\/long.txt:4999:line 4999$/],
        [search("line", "docs"), /\[There are more matches.\]$/],
        [search("l.ne"), /^No line/],
        [read("missing.py"), /no plain file/],
        [read("../outside"), /must lie in \/workspace/],
        [put("/tmp/outside", ""), /must lie in \/workspace/],
        [put("tests", ""), /could not be written/],
        [put("till.py/below", ""), /could not be written/],
      ] as const;
      const { outputs } = await lab.run(turns([opening, ...cases.map(([call]) => call)]));
      for (const [index, [, expected]] of cases.entries()) assert.match(outputs[index + 1] ?? "", expected);
    });
  }

  it("read a file of an overfull workspace, which they can't list", async () => {
    const { outputs } = await lab.run(turns([bash("echo kept >note; touch {1..2000}"), read("note"), read(".")]));
    assert.equal(outputs[1], "kept\n");
    assert.match(outputs[2] ?? "", /more than 2000 files/);
  });

  it("never follow a link out of the workspace", async () => {
    const folder = await mkdtemp(join(tmpdir(), "bouts-outside-"));
    const file = join(folder, "file");
    try {
      await writeFile(file, "host text");
      const calls = [read("link"), read("door/file"), search("host text"), put("link", "x"), put("door/file", "x")];
      const { outputs, item } = await lab.run(
        turns([bash(`ln -s ${file} link; ln -s ${folder} door`), ...calls, write("full"), submit("full")]),
      );
      for (const output of outputs.slice(1, 6)) assert.match(output, /not followed|^No line/);
      assert.deepEqual([await readFile(file, "utf8"), item.ending], ["host text", "solved"]);
    } finally {
      await rm(folder, { recursive: true });
    }
  });

  it("have no network but their own loopback", async () => {
    const { outputs } = await lab.run(turns([bash("python3 -c 'import socket; print(socket.if_nameindex())'")]));
    assert.equal(outputs[0], "[(1, 'lo')]\n");
  });

  it("answer although a background child holds the pipes, and leave no process", async () => {
    const { outputs, item } = await lab.run(turns([bash("(sleep 57.25; echo late) & echo early")]));
    assert.deepEqual([outputs, item.ending], [["early\n"], "stopped"]);
    const left = descendantsOf(process.pid).filter((pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("57.25");
      } catch {
        return false;
      }
    });
    assert.deepEqual(left, []);
  });

  it("cut a flood of output, and say so", async () => {
    const { outputs } = await lab.run(turns([bash("yes | head -c 3000000")]));
    assert.ok((outputs[0]?.length ?? Infinity) < 17_000);
    assert.match(outputs[0] ?? "", /\[The rest of the output was cut.\]$/);
  });

  it("refuse a submission that breaks a rule, at no cost, and count the last one that is scored", async () => {
    const { id } = await lab.arena.publish({ language: "py", manifest: { max_iterations: 2 } });
    const script = turns([submit("none")], [write("partial"), submit("partial")], [write("none"), submit("none")]);
    const { outputs, item } = await lab.run(script, { challenge_ids: [id] });
    assert.match(outputs[0] ?? "", /differs from the starter/);
    assert.deepEqual(
      [JSON.parse(outputs[2] ?? "").component_scores.objective, JSON.parse(outputs[2] ?? "").submissions_left],
      [37.5, 1],
    );
    assert.deepEqual([item.ending, item.iterations, item.outcome], ["iterations_used", 2, 0]);
  });

  it("read the summary of either test runner", () => {
    assert.deepEqual(testCounts("ℹ tests 5\nℹ pass 3\nℹ fail 2\n"), { passed: 3, failed: 2 });
    assert.deepEqual(testCounts("# pass 3\n# fail 0\n"), { passed: 3, failed: 0 });
    assert.deepEqual(testCounts("Ran 9 tests in 0.1s\n\nFAILED (failures=1, errors=2)\n"), { passed: 6, failed: 3 });
    assert.deepEqual(testCounts("Ran 1 test in 0.1s\n\nFAILED (errors=1)\n"), { passed: 0, failed: 1 });
    assert.equal(testCounts("all tests pass\n"), undefined);
  });
});
