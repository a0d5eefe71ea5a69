import { answerFor, publicView } from "./answers.js";
import { ServiceError } from "./errors.js";
import { newId } from "./ids.js";

export function createPayments({ store, client, settlement }) {
  async function find(merchantId, id) {
    const payment = await store.get("payments", id);
    if (payment?.merchantId !== merchantId) throw new ServiceError(404, "no such payment");
    return payment;
  }

  return {
    find,

    async show(merchantId, id) {
      return { status: 200, body: publicView(await find(merchantId, id)) };
    },

    async create(merchantId, { amount, currency, card }) {
      const payment = { id: newId("pay"), merchantId, amount, currency, token: card.token, status: "pending" };
      await store.put("payments", payment.id, payment);
      const status = await client.charge(payment);
      return answerFor(await settlement.settle("payments", payment, status));
    },
  };
}
