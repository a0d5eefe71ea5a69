import { config } from "./config.js";

export function feeFor(amount) {
  return Math.round(amount * config.fee.rate) + config.fee.fixed;
}
