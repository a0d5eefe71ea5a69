export function createSettlement({ store, locks, ledger }) {
  const book = { payments: ledger.bookPayment, refunds: ledger.bookRefund };

  return {
    /** Gives a pending payment or refund its status, books it if it succeeded, and returns it. */
    settle(table, record, status) {
      return locks.run(`settle:${record.id}`, async () => {
        if (record.status !== "pending") return record;
        const settled = { ...record, status };
        await store.put(table, settled.id, settled);
        if (status === "succeeded") await book[table](settled);
        return settled;
      });
    },
  };
}
