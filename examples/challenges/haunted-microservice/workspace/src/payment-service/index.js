import { withContext } from "./context.js";
import { ServiceError } from "./errors.js";
import { createGatewayClient } from "./gateway-client.js";
import { createIdempotency } from "./idempotency.js";
import { createLedger } from "./ledger.js";
import { createLocks } from "./locks.js";
import { createLogger } from "./logger.js";
import { createPayments } from "./payments.js";
import { createRefunds } from "./refunds.js";
import { createRouter } from "./router.js";
import { createSettlement } from "./settlement.js";
import { createWebhooks } from "./webhooks.js";

export function createPaymentService({ gateway, store, clock, log = () => {} }) {
  const logger = createLogger(log);
  const locks = createLocks();
  const client = createGatewayClient({ gateway, clock, logger });
  const ledger = createLedger({ store, logger });
  const settlement = createSettlement({ store, locks, ledger });
  const payments = createPayments({ store, client, settlement });
  const route = createRouter({
    once: createIdempotency({ store, locks }),
    payments,
    refunds: createRefunds({ store, locks, client, payments, settlement }),
    receiveWebhook: createWebhooks({ store, settlement }),
    ledger,
  });

  async function respond(request) {
    try {
      return await route(request);
    } catch (error) {
      if (error instanceof ServiceError) return { status: error.status, body: { error: error.message } };
      logger.info(`unexpected ${error.stack}`);
      return { status: 500, body: { error: "internal error" } };
    }
  }

  return {
    handle(request) {
      return withContext({ merchantId: request.merchantId }, async () => {
        logger.info(`request ${request.method} ${request.path} key=${request.idempotencyKey ?? "-"}`);
        const response = await respond(request);
        logger.info(`answered ${response.status}`, request.merchantId);
        return response;
      });
    },
  };
}
