import assert from "node:assert/strict";
import { after, before, describe, it } from "mocha";
import { type Db, openDatabase, query, queryRow } from "../../server/src/platform/database.ts";
import { createLog } from "../../server/src/platform/log.ts";
import { newDatabase } from "../postgres.ts";

describe("statements that are begun together in a transaction", () => {
  let db: Db;
  before(async () => {
    db = openDatabase(await newDatabase("template0"), createLog("error"));
    await db.raw("create table counter as select 0 as n");
  });
  after(() => db.destroy());

  const addOne = (trx: Db) => query(trx)`update counter set n = n + 1`;
  const read = (trx: Db) => queryRow<{ n: number }>(trx)`select n from counter`;

  it("each see what was committed before they ran, so a read waits for the lock ahead of it", async () => {
    const start = (await read(db)).n;
    const seen = await Promise.all(
      Array.from({ length: 30 }, () =>
        db.transaction(async (trx) => {
          const [, { n }] = await Promise.all([query(trx)`select pg_advisory_xact_lock(1)`, read(trx), addOne(trx)]);
          return n - start;
        }),
      ),
    );
    assert.deepEqual(
      seen.toSorted((a, b) => a - b),
      [...seen.keys()],
    );
  });

  it("can't run on the connection once the transaction has ended", async () => {
    const start = (await read(db)).n;
    const { ended } = await db.transaction(async (trx) => ({ ended: trx }));
    await assert.rejects(addOne(ended), /transaction has ended/);
    assert.equal((await read(db)).n, start);
  });

  it("fail with a stack that leads to their caller, and without their values", async () => {
    async function divideByNothing() {
      await query(db)`select ${"a secret"}::text, 1 / 0`;
    }
    await assert.rejects(
      divideByNothing(),
      ({ stack }: Error) => /divideByNothing/.test(stack ?? "") && !stack?.includes("secret"),
    );
  });

  it("are all rolled back if one fails, and each can be used again", async () => {
    const start = (await read(db)).n;
    const divide = (by: number) =>
      db.transaction((trx) =>
        Promise.all([addOne(trx), query(trx)`select 1 / ${by}::int`, query(trx)`update counter set n = n + 10`]),
      );
    await assert.rejects(divide(0), /division by zero/);
    assert.equal((await read(db)).n, start);
    await divide(1);
    assert.equal((await read(db)).n, start + 11);
  });
});
