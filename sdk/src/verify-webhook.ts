import { Webhook } from "standardwebhooks";
import type { webhooks } from "../../generated/types.ts";
import { BoutsError, reasonOf } from "./errors.ts";

/** Any event. Tell them apart by `event`. */
export type WebhookEvent = webhooks[keyof webhooks]["post"]["requestBody"]["content"]["application/json"];

/**
 * Checks a delivery's signature and age, and gives its event. `body` is the request's own text or bytes, not parsed
 * JSON. Throws a `BoutsError` if the delivery isn't genuine.
 */
export function verifyWebhook(
  secret: string,
  body: string | Uint8Array,
  headers: Headers | Record<string, string | string[] | undefined>,
): WebhookEvent {
  const text = typeof body === "string" ? body : new TextDecoder().decode(body);
  const entries = headers instanceof Headers ? [...headers] : Object.entries(headers);
  try {
    new Webhook(secret).verify(text, Object.fromEntries(entries.map(([name, value]) => [name, String(value ?? "")])));
  } catch (cause) {
    throw new BoutsError(
      `This is not a genuine Bouts delivery: ${reasonOf(cause)}. Check the secret, and pass the body unparsed.`,
      { code: "invalid_signature", cause },
    );
  }
  return JSON.parse(text);
}
