import { currentContext } from "./context.js";
import { ServiceError } from "./errors.js";
import { fingerprint } from "./fingerprint.js";

function slotOf(key) {
  return JSON.stringify([currentContext().merchantId, key]);
}

export function createIdempotency({ store, locks }) {
  /** Runs `work` unless the key has an answer already. Work that throws leaves the key unused. */
  return function once(request, work) {
    const key = request.idempotencyKey;
    if (!key) throw new ServiceError(400, "idempotencyKey is required");

    return locks.run(`key:${slotOf(key)}`, async () => {
      const earlier = await store.get("answers", slotOf(key));
      if (earlier) {
        if (earlier.fingerprint !== fingerprint(request)) throw new ServiceError(409, "key used for another request");
        return earlier.response;
      }
      const response = await work();
      await store.put("answers", slotOf(key), { fingerprint: fingerprint(request), response });
      return response;
    });
  };
}
