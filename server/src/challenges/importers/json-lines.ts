import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import type { z } from "zod";
import { InputError, messageOf } from "../../platform/errors.ts";
import { readShape, readText } from "../text-file.ts";

const MAX_UNPACKED_BYTES = 256 * 2 ** 20;

/** Reads a JSON Lines file, gzipped if its name ends in `.gz`. A mistake is reported with its line and key. */
export async function readJsonLines<Row>(file: string, schema: z.ZodType<Row>): Promise<Row[]> {
  let content: Buffer;
  try {
    content = await readFile(file);
    if (/\.gz$/i.test(file)) content = gunzipSync(content, { maxOutputLength: MAX_UNPACKED_BYTES });
  } catch (error) {
    throw new InputError(`${file} can't be read: ${messageOf(error)}`);
  }
  const lines = readText(file, content).split("\n");
  const rows = lines.flatMap((line, index) => {
    const place = `${file}:${index + 1}`;
    return line.trim() === "" ? [] : [readShape(parseLine(line, place), schema, () => place)];
  });
  if (rows.length === 0) throw new InputError(`${file} is empty; expected one JSON object a line.`);
  return rows;
}

function parseLine(line: string, place: string): unknown {
  try {
    // Files joined with `cat` have byte-order marks inside, and `trim` drops those too.
    return JSON.parse(line.trim());
  } catch (error) {
    throw new InputError(`${place}: expected one JSON object a line: ${messageOf(error)}`);
  }
}
