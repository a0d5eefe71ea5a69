import assert from "node:assert/strict";
import { adversarial, type Submission, test } from "bouts/test";

async function split(submission: Submission, cents: number, people: number): Promise<number[]> {
  const bill = await submission.load("src/bill.js");
  return bill.call<number[]>("splitBill", cents, people);
}

test("even_bill_gives_equal_shares", async ({ submission, random }) => {
  const share = random.int(1, 5000);
  assert.deepEqual(await split(submission, share * 3, 3), [share, share, share]);
});

test("uneven_bill_adds_up", async ({ submission, random }) => {
  const share = random.int(1, 5000);
  assert.deepEqual(await split(submission, share * 4 + 2, 4), [share + 1, share + 1, share, share]);
});

adversarial("nobody_to_pay_is_refused", "high", async ({ submission, random }) => {
  await assert.rejects(split(submission, random.int(1, 5000), random.int(-5, 0)), { name: "RangeError" });
});
