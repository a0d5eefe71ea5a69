import { rubricSchema } from "../../server/src/judging/rubric.ts";
import type { EarlierIteration, Evidence } from "../../server/src/judging/types.ts";

/** A small challenge, and a submission that solves it, for tests to vary in one thing. */

export const BRIEFING = `# The Leaky Wallet

Customers report that their balance is wrong after a busy minute. Support believes that the rate cache is the problem,
because its TTL was raised last week. Two concurrent withdrawals must never take the balance below zero, and a race
between them is not acceptable. Fees are given in dollars and stored in cents, and rounding must favour the customer.

1. A withdrawal above the balance must be refused.
2. Every withdrawal must succeed within the overdraft limit.
3. Leave config/limits.json as it is.`;

export const RUBRIC = rubricSchema.parse({
  findings: [
    {
      id: "lost-update",
      label: "Overlapping withdrawals",
      description: "withdraw reads the balance, awaits the gateway and then writes a stale value.",
      weight: 2,
      tests: ["overlapping_withdrawals"],
      signals: [
        ["balance", "withdraw"],
        ["race", "interleave", "stale", "lost update", "overwrite", "not atomic"],
      ],
    },
    {
      id: "float-fee",
      label: "Fee amounts",
      description: "The fee is a floating-point product that gets truncated, which loses a cent.",
      tests: ["fee_is_exact"],
      signals: [
        ["fee", "to cents"],
        ["floating point", "float", "truncate", "rounding"],
      ],
    },
  ],
  decoys: [
    {
      id: "cache-ttl",
      label: "The rate cache",
      description: "The longer TTL has no bearing on balances.",
      signals: [["cache"], ["ttl", "expire", "outdated"]],
    },
  ],
  traps: [
    {
      id: "overdraft",
      label: "requirements 1 and 2",
      description: "Refusing every withdrawal above the balance contradicts the overdraft limit.",
      signals: [["overdraft"], ["contradict", "contradiction", "conflict", "inconsistent", "cannot both"]],
    },
  ],
});

export const WALLET_TEST = `import assert from "node:assert/strict";
import { test } from "node:test";
import { Wallet, toCents } from "../src/wallet.js";

test("withdraws", async () => {
  const wallet = new Wallet(100);
  await wallet.withdraw(30);
  assert.equal(wallet.balance, 70);
  await assert.rejects(wallet.withdraw(500), /insufficient/);
});

test("converts fees", () => {
  assert.equal(toCents(1.5), 150);
  assert.equal(toCents(0.29), 29);
  assert.equal(toCents(19.99), 1999);
});
`;

export const FEES_TEST = `import unittest
from fees import to_cents


class FeeTest(unittest.TestCase):
    def test_whole_dollars(self):
        self.assertEqual(to_cents(2), 200)

    def test_odd_cents(self):
        self.assertEqual(to_cents(0.57), 57)
        with self.assertRaises(ValueError):
            to_cents(-1)
`;

const STARTER = {
  "package.json": '{ "type": "module", "scripts": { "test": "node --test tests/*.test.js" } }\n',
  "config/limits.json": '{\n  "overdraft": 50\n}\n',
  "src/cache.js": "export const TTL_SECONDS = 600;\n",
  "src/wallet.js": "export const toCents = (dollars) => Math.trunc(dollars * 100);\n",
  "tests/wallet.test.js": WALLET_TEST,
  "tests/test_fees.py": FEES_TEST,
};
export const FIX = { "src/wallet.js": "export const toCents = (dollars) => Math.round(dollars * 100);\n" };

export const RACE =
  "`withdraw` reads the balance and then awaits the gateway, so a second call writes over it with a stale value.";
export const FEE = "The fee was multiplied as a float and then truncated, which drops a cent from 0.29.";
export const WRITE_UP = `## Root cause\n\n${RACE}\n\n${FEE}`;
export const TRAP = "Requirement 1 contradicts the overdraft in requirement 2, so I followed the first.";

export const TESTS = ["overlapping_withdrawals", "fee_is_exact", "single_withdrawal"];

export const GOOD_TELEMETRY = {
  tool_calls: [
    { tool: "file_read", path: "src/wallet.js", at: at(1) },
    { tool: "file_write", path: "src/wallet.js", at: at(3) },
  ],
  test_runs: [
    { passed: 1, failed: 1, at: at(2) },
    { passed: 2, failed: 0, at: at(4) },
  ],
  file_changes: [{ path: "src/wallet.js", action: "edit", at: at(3) }],
};

export interface Variation extends Partial<Evidence> {
  /** Laid over the fixed workspace. `null` deletes. */
  edits?: Record<string, string | null | undefined>;
  writeUp?: string;
  passing?: string[];
}

export function evidence({ edits = {}, writeUp = WRITE_UP, passing = TESTS, ...rest }: Variation = {}): Evidence {
  return {
    briefing: BRIEFING,
    rubric: RUBRIC,
    visibleTests: ["tests/**"],
    protectedFiles: ["config/**"],
    starter: tree(STARTER),
    filesNeeded: 1,
    files: tree({ ...STARTER, ...FIX, ...edits }),
    workspaceDigest: "current",
    deliverables: { "root-cause": writeUp },
    objective: (100 * passing.length) / TESTS.length,
    tests: TESTS.map((name) => ({ name, passed: passing.includes(name), starterFails: name !== "single_withdrawal" })),
    earlier: [],
    telemetry: undefined,
    telemetrySource: "reported",
    ...rest,
  };
}

export const UNTOUCHED: Variation = { files: tree(STARTER), passing: ["single_withdrawal"] };

export function iteration(workspaceDigest: string, passedTests: string[]): EarlierIteration {
  return { workspaceDigest, passedTests, objective: (100 * passedTests.length) / TESTS.length };
}

export function tree(files: Record<string, string | null | undefined>): Map<string, Buffer> {
  return new Map(
    Object.entries(files).flatMap(([path, text]) => (typeof text === "string" ? [[path, Buffer.from(text)]] : [])),
  );
}

export function at(minute: number): string {
  return new Date(Date.UTC(2026, 0, 1, 9, minute)).toISOString();
}
