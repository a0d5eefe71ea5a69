import assert from "node:assert/strict";
import { after, before, describe, it } from "mocha";
import { checkChallenge } from "../../server/src/challenges/check.ts";
import { describeCheck } from "../../server/src/challenges/report.ts";
import { readScaffold } from "../../server/src/challenges/scaffold.ts";
import { parseChallenge } from "../../server/src/challenges/source.ts";
import { runReference, runWrongSolution } from "../../server/src/challenges/trials.ts";
import { createGrader } from "../../server/src/grading/grader.ts";
import type { Grader } from "../../server/src/grading/types.ts";
import { openSandboxHost } from "../../server/src/sandbox/host.ts";
import type { SandboxHost } from "../../server/src/sandbox/types.ts";
import { runCommand } from "./run-command.ts";
import { sampleWith, textOf } from "./sample.ts";

const TESTS = "hidden/bill.test.ts";
const STARTER = "workspace/src/bill.js";
const SOLUTION = "reference/files/src/bill.js";

describe("the publish check", () => {
  let host: SandboxHost;
  let grader: Grader;
  before(async () => {
    host = await openSandboxHost();
    grader = createGrader(host);
  });
  after(async () => {
    await grader.close();
    await host.close();
  });

  async function faultsOf(changes: Parameters<typeof sampleWith>[0]) {
    const result = await checkChallenge(grader, parseChallenge(sampleWith(changes), "bill"));
    assert.ok(!result.ok);
    return result.faults.join("\n");
  }

  for (const language of ["javascript", "python"] as const) {
    it(`passes the ${language} scaffold, and records its tests`, async () => {
      const source = parseChallenge(await readScaffold(language), "bill");
      const result = await checkChallenge(grader, source);
      assert.ok(result.ok, JSON.stringify(result));
      assert.deepEqual(result.scores, { starter: 25, reference: 100 });
      assert.equal(result.record.digest, source.digest);
      assert.deepEqual(
        result.record.tests.map(({ name, severity, starterFails }) => [name, severity, starterFails]),
        [
          ["even_bill_gives_equal_shares", undefined, false],
          ["uneven_bill_adds_up", undefined, true],
          ["nobody_to_pay_is_refused", "high", true],
        ],
      );
      assert.ok(result.record.tests.every(({ timeLimitMs }) => timeLimitMs >= 2000));
      const command = String(source.manifest.test_command);
      assert.ok((await runCommand(host, command, source.hidden.reference)).passed);
      assert.ok(!(await runCommand(host, command, source.starter)).passed);
    });
  }

  it("tells a starter that is slow from one that never returns", async () => {
    const starter = `export function splitBill(cents, people) {
      if (people < 1) throw new RangeError("Nobody pays");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, people === 4 ? Infinity : 300);
      return Array(people).fill(cents / people);
    }`;
    const { hidden, starter: files } = parseChallenge(sampleWith({ [STARTER]: starter }), "bill");
    const { reports: reference } = await runReference(grader, hidden);
    const reports = await runWrongSolution({ grader, hidden, reference, files, seeds: ["a"], patienceMs: 2000 });
    assert.deepEqual(
      reports.map(({ passed }) => passed),
      [true, false, true],
    );
    assert.ok(reports[1].timedOut && reports[1].durationMs >= 1000);
  });

  it("refuses a reference that fails, with the failure in full", async () => {
    const faults = await faultsOf({ [SOLUTION]: 'export function splitBill() { throw new Error("out of coins"); }' });
    assert.match(faults, /The reference fails uneven_bill_adds_up .*\n[^]*out of coins/);
  });

  it("abridges a wrong solution's failures when it lists them", () => {
    const failure = `${"x".repeat(10_000)}\n`.repeat(30);
    const reports = { starter: [{ name: "a", passed: false, durationMs: 0, failure }] };
    const listing = describeCheck("bill", { ok: false, faults: [], scores: {}, reports }, true);
    assert.match(listing, /starter fails a:\n( +x{200}\.{3}\n){20} +\.{3} and 11 more lines$/);
  });

  it("refuses a suite in which no test is found", async () => {
    assert.match(await faultsOf({ [TESTS]: "export {};" }), /No hidden test was found/);
  });

  it("refuses hidden tests that don't compile", async () => {
    assert.match(await faultsOf({ [TESTS]: "test((" }), /bill\.test\.ts/);
  });

  it("refuses a repeated test name", async () => {
    const tests = textOf(TESTS).replace("even_bill_gives_equal_shares", "uneven_bill_adds_up");
    assert.match(await faultsOf({ [TESTS]: tests }), /Two hidden tests are named "uneven_bill_adds_up"/);
  });

  it("refuses test names that change from run to run", async () => {
    const tests = `import { randomUUID } from "node:crypto";\n${textOf(TESTS)}test(randomUUID(), async () => {});`;
    assert.match(await faultsOf({ [TESTS]: tests }), /change from run to run/);
  });

  it("refuses a starter that is already right", async () => {
    assert.match(await faultsOf({ [STARTER]: textOf(SOLUTION) }), /The starter passes every hidden test/);
  });

  it("lists a leak, a missing write-up, a stray rubric test and solutions out of order together", async () => {
    const faults = await faultsOf({
      "workspace/src/bill.js.bak": textOf(SOLUTION),
      "reference/deliverables/root-cause.md": null,
      "hidden/rubric.yaml": textOf("hidden/rubric.yaml").replace("uneven_bill_adds_up", "renamed"),
      "hidden/solutions/naive/src/bill.js": textOf(STARTER),
      "hidden/solutions/partial/src/bill.js": textOf(STARTER),
    });
    assert.deepEqual(faults.split("\n"), [
      "reference/deliverables/root-cause.md is missing; expected the reference's write-up for the deliverable root-cause.",
      "workspace/src/bill.js.bak holds a copy of reference/files/src/bill.js, and agents can read it. Take it out.",
      'hidden/rubric.yaml: findings[0].tests: expected a hidden test\'s name, found "renamed"',
      "The solutions are out of order: expected naive (25.0) < partial (25.0).",
    ]);
  });
});
