import { config } from "./config.js";
import { ServiceError } from "./errors.js";

function check(condition, message) {
  if (!condition) throw new ServiceError(400, message);
}

function checkAmount(amount) {
  check(Number.isSafeInteger(amount) && amount > 0, "amount must be a positive whole number");
}

export function checkPayment(body) {
  checkAmount(body?.amount);
  check(config.currencies.includes(body.currency), "unsupported currency");
  check(typeof body.card?.token === "string" && body.card.token !== "", "card.token is required");
}

export function checkRefund(body) {
  checkAmount(body?.amount);
}
