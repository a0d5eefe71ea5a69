export function memoryStore() {
  const tables = new Map();
  const table = (name) => tables.get(name) ?? tables.set(name, new Map()).get(name);
  return {
    get: async (name, id) => structuredClone(table(name).get(id)),
    put: async (name, id, row) => void table(name).set(id, structuredClone(row)),
    list: async (name) => structuredClone([...table(name).values()]),
  };
}

/** `errors` are the codes that the first calls fail with. Here a call that times out has moved the money. */
export function fakeGateway(errors = []) {
  const moved = new Map();
  const operation = (kind) => async (request) => {
    const code = errors.shift();
    if (code === undefined || code === "timeout") moved.set(request.reference, { kind, amount: request.amount });
    if (code) throw Object.assign(new Error(code), { code });
  };
  return { charge: operation("charge"), refund: operation("refund"), moved: () => [...moved.values()] };
}

export const instantClock = { sleep: async () => {} };
