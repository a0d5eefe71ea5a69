import { isConflict, NotFoundError } from "../errors.js";
import { decode } from "../format/decode.js";
import { encode } from "../format/encode.js";

const MAX_TRIES = 5;

export function createRepository({ customers, queue, flags }) {
  const toDoc = (customer, row) => encode(customer, flags.current(), row?.doc);

  async function write(key, customer, row) {
    const doc = toDoc(customer, row);
    const version = await customers.put(key, doc, { ifVersion: row?.version ?? 0 });
    await queue.publish({ key, version, doc });
  }

  async function liveRow(key) {
    const row = await customers.get(key);
    return row === null || row.doc.erased ? null : row;
  }

  return {
    async find(key) {
      const row = await liveRow(key);
      return row && decode(row.doc);
    },

    insert: (key, customer) => write(key, customer, null),

    async update(key, changesFor) {
      let customer;
      for (let tries = 1; ; tries++) {
        const row = await liveRow(key);
        if (row === null) throw new NotFoundError(`no customer ${key}`);
        customer = decode(row.doc);
        try {
          return await write(key, { ...customer, ...changesFor(customer) }, row);
        } catch (error) {
          if (!isConflict(error) || tries === MAX_TRIES) throw error;
        }
      }
    },
  };
}
