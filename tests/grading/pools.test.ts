import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { eventually } from "../sandbox/sandboxes.ts";
import { hiddenTests, useGrader } from "./arena.ts";

const HIDDEN = hiddenTests(
  "python",
  `test("one", async ({ submission }) => assert.equal(await (await submission.load("m.py")).call("f"), 1));`,
);
const RIGHT = { "m.py": "def f(): return 1" };

/** The tests run in Node, and the submission in Python. */
const runnersIn = (commands: string[]) => commands.filter((command) => command.startsWith("node")).length;

describe("a grader with many gradings at once", () => {
  const { grade, started } = useGrader({ spares: 0 });

  it("uses each runner again, and no submission's sandbox", async () => {
    for (const wave of [1, 2]) {
      const grades = await Promise.all(Array.from({ length: 10 }, () => grade(HIDDEN, ["one"], RIGHT)));
      for (const each of grades) assert.deepEqual(each, { passed: ["one"] });
      assert.equal(runnersIn(started), 10);
      assert.equal(started.filter((command) => command.includes("bouts_shim")).length, 10 * wave);
    }
  });
});

describe("a grader that has graded once", () => {
  const { grade, started } = useGrader({ spares: 2 });

  it("starts the second runner that a crash would take", async () => {
    await grade(HIDDEN, ["one"], RIGHT);
    await eventually(() => runnersIn(started) === 2);
  });
});

describe("a grader whose load has fallen", () => {
  const { grade, started, ended } = useGrader({ spares: 0, idleMs: 300 });

  it("ends the runners that it no longer needs, and then the last", async () => {
    await Promise.all([1, 2, 3].map(() => grade(HIDDEN, ["one"], RIGHT)));
    while (runnersIn(ended) < 2) assert.deepEqual(await grade(HIDDEN, ["one"], RIGHT), { passed: ["one"] });
    await eventually(() => ended.length === started.length);
  });
});
