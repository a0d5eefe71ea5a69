import { ServiceError } from "./errors.js";

const HTTP_STATUS = { succeeded: 201, pending: 202, declined: 402 };

export function publicView({ id, status, amount, currency }) {
  return { id, status, amount, currency };
}

/** The answer to the request that created a payment or a refund. */
export function answerFor(record) {
  if (record.status === "failed") throw new ServiceError(503, "the gateway is unavailable; no money moved");
  return { status: HTTP_STATUS[record.status], body: publicView(record) };
}
