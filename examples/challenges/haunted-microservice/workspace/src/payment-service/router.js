import { ServiceError } from "./errors.js";
import { checkPayment, checkRefund } from "./validation.js";

export function createRouter({ once, payments, refunds, receiveWebhook, ledger }) {
  return async function route(request) {
    const { method, path, merchantId, body } = request;
    const target = `${method} ${path}`;
    if (target === "POST /webhooks") return receiveWebhook(body);
    if (!merchantId) throw new ServiceError(401, "no merchant");

    if (target === "GET /ledger") return { status: 200, body: { entries: await ledger.entriesOf(merchantId) } };
    if (target === "POST /payments") {
      checkPayment(body);
      return once(request, () => payments.create(merchantId, body));
    }

    const shown = /^GET \/payments\/([^/]+)$/.exec(target);
    if (shown) return payments.show(merchantId, shown[1]);

    const refunded = /^POST \/payments\/([^/]+)\/refunds$/.exec(target);
    if (refunded) {
      checkRefund(body);
      return once(request, () => refunds.create(merchantId, refunded[1], body));
    }
    throw new ServiceError(404, "no such route");
  };
}
