import { currentContext } from "./context.js";
import { feeFor } from "./fees.js";
import { newId } from "./ids.js";

export function createLedger({ store, logger }) {
  async function append(kind, source, amount) {
    const { merchantId } = currentContext();
    const entry = { kind, sourceId: source.id, amount, currency: source.currency };
    await store.put("ledger", newId("led"), { merchantId, entry });
    if (kind !== "fee") logger.info(`booked ${kind} ${source.id} ${amount}`);
  }

  return {
    async bookPayment(payment) {
      await append("charge", payment, payment.amount);
      await append("fee", payment, -feeFor(payment.amount));
    },

    bookRefund(refund) {
      return append("refund", refund, -refund.amount);
    },

    async entriesOf(merchantId) {
      const rows = await store.list("ledger");
      return rows.filter((row) => row.merchantId === merchantId).map((row) => row.entry);
    },
  };
}
