import { decode } from "../format/decode.js";
import { labelLines } from "./label.js";

export function createShipping({ labels }) {
  return {
    async handle({ key, version, doc }) {
      const row = await labels.get(key);
      if (row !== null && row.version >= version) return;
      const customer = decode(doc);
      if (customer.erased) return labels.delete(key);
      await labels.put(key, { version, lines: labelLines(customer) });
    },
  };
}
