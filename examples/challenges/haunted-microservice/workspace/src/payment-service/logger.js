import { currentContext } from "./context.js";

export function createLogger(write) {
  return {
    info(message, merchantId = currentContext().merchantId) {
      write(`${merchantId ?? "-"} ${message}`);
    },
  };
}
