import { isDeepStrictEqual } from "node:util";
import { isConflict } from "../errors.js";
import { decode } from "../format/decode.js";
import { encode } from "../format/encode.js";

const PAGE_SIZE = 10;

async function rewrite(customers, key, format) {
  const row = await customers.get(key);
  const doc = encode(decode(row.doc), format, row.doc);
  if (!isDeepStrictEqual(doc, row.doc)) await customers.put(row.key, doc, { ifVersion: row.version });
}

/** Brings one page of rows to `format`, and says where to go on. */
export async function sweepPage(customers, format, after) {
  const page = await customers.scan({ after, limit: PAGE_SIZE });
  for (const row of page.rows) {
    try {
      await rewrite(customers, row.key, format);
    } catch (error) {
      if (!isConflict(error)) throw error;
      return { after, finished: false };
    }
  }
  return { after: page.next, finished: page.next === null };
}
