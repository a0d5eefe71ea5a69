import { withContext } from "./context.js";

const EVENTS = new Map([
  ["charge.succeeded", { table: "payments", status: "succeeded" }],
  ["charge.failed", { table: "payments", status: "failed" }],
  ["refund.succeeded", { table: "refunds", status: "succeeded" }],
  ["refund.failed", { table: "refunds", status: "failed" }],
]);

export function createWebhooks({ store, settlement }) {
  return async function receiveWebhook(event) {
    const meaning = EVENTS.get(event?.type);
    const record = meaning && event.metadata?.id && (await store.get(meaning.table, event.metadata.id));
    if (record) {
      const { merchantId } = record;
      await withContext({ merchantId }, () => settlement.settle(meaning.table, record, meaning.status));
    }
    return { status: 200, body: {} };
  };
}
