import { answerFor } from "./answers.js";
import { ServiceError } from "./errors.js";
import { newId } from "./ids.js";

export function createRefunds({ store, locks, client, payments, settlement }) {
  async function refundable(payment) {
    const refunds = await store.list("refunds");
    return refunds
      .filter((refund) => refund.paymentId === payment.id && refund.status === "succeeded")
      .reduce((left, refund) => left - refund.amount, payment.amount);
  }

  async function open(merchantId, paymentId, amount) {
    const payment = await payments.find(merchantId, paymentId);
    if (payment.status !== "succeeded") throw new ServiceError(409, `the payment is ${payment.status}`);
    if (amount > (await refundable(payment))) throw new ServiceError(422, "more than is left to refund");

    const { currency, token } = payment;
    const refund = { id: newId("ref"), paymentId, merchantId, amount, currency, token, status: "pending" };
    await store.put("refunds", refund.id, refund);
    return refund;
  }

  return {
    async create(merchantId, paymentId, { amount }) {
      const refund = await locks.run(`refunds:${paymentId}`, () => open(merchantId, paymentId, amount));
      const status = await client.refund(refund);
      return answerFor(await settlement.settle("refunds", refund, status));
    },
  };
}
