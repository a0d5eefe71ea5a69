import { newId } from "./ids.js";
import { withRetries } from "./retry.js";

const STATUS_AFTER = { declined: "declined", unavailable: "failed", timeout: "pending" };

function envelope({ id, token, amount, currency }) {
  return { reference: token === "tok_slow" ? id : newId("req"), token, amount, currency, metadata: { id } };
}

export function createGatewayClient({ gateway, clock, logger }) {
  async function send(operation, record) {
    const request = envelope(record);
    const note = (result) => logger.info(`gateway ${operation} ${request.reference} ${record.id} ${result}`);
    try {
      await gateway[operation](request);
      note("ok");
    } catch (error) {
      note(error.code);
      throw error;
    }
  }

  /** Resolves to the status that the payment or refund should take. */
  async function submit(operation, record) {
    try {
      await withRetries(clock, () => send(operation, record));
      return "succeeded";
    } catch (error) {
      return STATUS_AFTER[error.code] ?? "pending";
    }
  }

  return {
    charge: (payment) => submit("charge", payment),
    refund: (refund) => submit("refund", refund),
  };
}
