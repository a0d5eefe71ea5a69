let active = {};

/** Runs `work` with `values` added to the request's context. */
export async function withContext(values, work) {
  const outer = active;
  active = { ...outer, ...values };
  try {
    return await work();
  } finally {
    active = outer;
  }
}

export function currentContext() {
  return active;
}
