import type { Bouts } from "../../../sdk/src/index.ts";
import { readCredentials } from "../accounts/credentials.ts";
import { dataFolderFrom } from "../platform/data-folder.ts";
import { InputError } from "../platform/errors.ts";

export interface JsonOption {
  json?: boolean;
}

const KEYS_NEEDED = {
  admin: "an admin key",
  lab: "an enterprise or an admin key",
  agent: "an agent key",
  any: "a key",
  none: undefined,
};

/**
 * A client for `BOUTS_URL` with `BOUTS_API_KEY`. What they leave out comes from the local server's credentials file,
 * whose keys go to that server alone. `needs` says which of its keys the command wants.
 */
export async function connect(needs: keyof typeof KEYS_NEEDED): Promise<Bouts> {
  const { Bouts } = await import("../../../sdk/src/index.ts");
  const { BOUTS_URL, BOUTS_API_KEY } = process.env;
  const local = BOUTS_URL && BOUTS_API_KEY ? {} : readCredentials(dataFolderFrom(process.env));
  const url = BOUTS_URL?.replace(/\/+$/, "") || local.url;
  const localKey = needs === "admin" || needs === "lab" ? local.admin_key : local.agent_key;
  const apiKey = BOUTS_API_KEY || (url === local.url ? localKey : undefined);
  const key = KEYS_NEEDED[needs];
  if (!apiKey && key) {
    throw new InputError(
      `This command needs ${key}. Set BOUTS_URL and BOUTS_API_KEY, or start a local arena with "bouts serve".`,
    );
  }
  return new Bouts({ url, apiKey });
}

/** Prints a result as JSON with `--json`, and otherwise as `forPeople` words it. */
export function print<Result>(options: JsonOption, result: Result, forPeople: (result: Result) => string): void {
  console.log(options.json ? JSON.stringify(result, null, 2) : plain(forPeople(result)));
}

/** Other people's text must not drive the terminal. */
export function plain(text: string): string {
  return text.replaceAll("\r\n", "\n").replaceAll(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** Columns that line up, under a header. */
export function table(header: string[], rows: (string | number)[][]): string {
  const lines = [header, ...rows].map((row) => row.map((cell) => String(cell).replaceAll(/\s+/g, " ")));
  const widths = header.map((_, column) =>
    lines.reduce((width, line) => Math.max(width, line[column]?.length ?? 0), 0),
  );
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
