import { decode } from "../format/decode.js";
import { labelLines } from "./label.js";

export function createShipping({ labels }) {
  return {
    async handle({ key, version, doc }) {
      const row = await labels.get(key);
      if (row !== null && row.doc.version >= version) return;
      const customer = decode(doc);
      await labels.put(key, { version, lines: labelLines(customer) }, { ifVersion: row?.version ?? 0 });
    },
  };
}
