import { AsyncLocalStorage } from "node:async_hooks";

const storage = new AsyncLocalStorage();

/** Runs `work` with `values` added to the request's context. */
export function withContext(values, work) {
  return storage.run({ ...currentContext(), ...values }, work);
}

export function currentContext() {
  return storage.getStore() ?? {};
}
