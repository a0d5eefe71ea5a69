import type { Protocol } from "./types.ts";

const REDACTED = "[redacted]";

/** The protocol that a full endpoint URL implies, if it implies one. */
export function protocolOf(url: string): Protocol | undefined {
  const path = new URL(url).pathname.replace(/\/$/, "");
  if (path.endsWith("/messages")) return "anthropic";
  return path.endsWith("/chat/completions") ? "openai" : undefined;
}

/** Blanks a key out of a text: as it is, and as JSON, a URL or base64 would carry it. */
export function withoutKey(text: string, apiKey: string): string {
  if (apiKey === "") return text;
  const inJson = JSON.stringify(apiKey).slice(1, -1);
  const inUrl = new URLSearchParams({ "": apiKey }).toString().slice(1);
  const forms = [apiKey, inJson, inJson.replaceAll("/", "\\/"), inUrl, Buffer.from(apiKey).toString("base64")];
  return [...new Set(forms)].reduce((rest, form) => rest.replaceAll(form, REDACTED), text);
}

/** Local servers take any key, and people give them `none` or `test`. To blank that out of a reply would wreck its code. */
export function isPlaceholderKey(apiKey: string): boolean {
  return /^(?:.{0,7}|[a-z]{0,12})$/i.test(apiKey);
}
