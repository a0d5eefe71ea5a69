import createClient, { type Client } from "openapi-fetch";
import type { paths } from "../../generated/types.ts";
import { BoutsApiError, BoutsConnectionError, BoutsError, reasonOf } from "./errors.ts";

/** Every method takes these last. The client's own options are their defaults. */
export interface RequestOptions {
  signal?: AbortSignal;
  /** For each try, on top of any `wait`. 60 seconds by default. */
  timeoutMs?: number;
  /** After a lost connection, a 429 or a passing 5xx. 4 by default. */
  maxRetries?: number;
  /** A `Retry-After` longer than this is thrown rather than waited out. 60 by default. */
  maxRetryWaitSeconds?: number;
  /** Made up for each POST unless given. */
  idempotencyKey?: string;
}

export interface ClientOptions extends Omit<RequestOptions, "signal" | "idempotencyKey"> {
  /** `BOUTS_URL` by default, or else `http://127.0.0.1:4700`. */
  url?: string;
  /** `BOUTS_API_KEY` by default. */
  apiKey?: string;
  fetch?: (request: Request) => Promise<Response>;
}

/** Spread it into the options of the call. */
export interface Init {
  signal: AbortSignal;
  headers: Record<string, string>;
}

type Call<Data> = (api: Client<paths>, init: Init) => Promise<{ data?: Data; error?: unknown; response: Response }>;

/** Makes one typed call, with its time limit and retries, and gives its data or throws. */
export type Send = <Data>(call: Call<Data>, options?: RequestOptions & { wait?: number }) => Promise<Data>;

const RETRIED_STATUSES = new Set([408, 429, 502, 503, 504]);

/** Ends early, without an error, when the signal aborts. */
export function sleep(seconds: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, seconds * 1000);
    signal?.addEventListener("abort", wake);
  });
}

/** Seconds to wait before trying again, or `undefined` if another try is pointless. */
function retryDelay(error: BoutsError, tries: number): number | undefined {
  const backOff = Math.min(8, 0.25 * 2 ** tries) * (0.75 + Math.random() / 4);
  if (error instanceof BoutsConnectionError) return backOff;
  const mayPass = error instanceof BoutsApiError && RETRIED_STATUSES.has(error.status);
  return mayPass ? (error.retryAfterSeconds ?? backOff) : undefined;
}

function baseUrl(url: string): string {
  if (!/^https?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new BoutsError(`"${url}" is not a URL that begins with http:// or https://.`, { code: "invalid_option" });
  }
  return url.replace(/(\/api\/v1)?\/*$/, "");
}

/** A header's own error would quote the key. */
function authorization(apiKey: string): Record<string, string> {
  if (/[^ -~]/.test(apiKey)) {
    throw new BoutsError("The API key has a character that no key has. Copy it again.", { code: "invalid_option" });
  }
  return apiKey ? { Authorization: `Bearer ${apiKey}` } : {};
}

export function createSend(client: ClientOptions): Send {
  const env = globalThis.process?.env ?? {};
  const url = baseUrl((client.url ?? (env.BOUTS_URL || "http://127.0.0.1:4700")).trim());
  const api = createClient<paths>({
    baseUrl: url,
    fetch: client.fetch,
    headers: authorization((client.apiKey ?? env.BOUTS_API_KEY ?? "").trim()),
  });

  async function tryOnce<Data>(call: Call<Data>, key: string, timeoutMs: number, signal?: AbortSignal): Promise<Data> {
    const controller = new AbortController();
    const abort = (): void => controller.abort(new Error(`no answer in ${timeoutMs} ms`));
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      const { data, error, response } = await call(api, {
        signal: controller.signal,
        headers: { "Idempotency-Key": key },
      });
      if (!response.ok) throw new BoutsApiError(response, error);
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a 2xx has its data; a 204's type is undefined
      return data as Data;
    } catch (error) {
      if (error instanceof BoutsError) throw error;
      if (error instanceof SyntaxError) {
        const message = `${url} answered with something other than JSON. Is it a Bouts server?`;
        throw new BoutsError(message, { code: "unexpected_response", cause: error });
      }
      const reason = reasonOf(error instanceof Error && error.cause instanceof Error ? error.cause : error);
      throw new BoutsConnectionError(`Can't reach Bouts at ${url} (${reason}). Is the server running?`, {
        code: "connection_failed",
        cause: error,
      });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  return async (call, options = {}) => {
    const { signal, wait = 0, idempotencyKey = crypto.randomUUID() } = options;
    const timeoutMs = (options.timeoutMs ?? client.timeoutMs ?? 60_000) + wait * 1000;
    const maxRetries = options.maxRetries ?? client.maxRetries ?? 4;
    const maxWait = options.maxRetryWaitSeconds ?? client.maxRetryWaitSeconds ?? 60;
    for (let tries = 0; ; tries++) {
      signal?.throwIfAborted();
      try {
        return await tryOnce(call, idempotencyKey, timeoutMs, signal);
      } catch (error) {
        signal?.throwIfAborted();
        const delay = error instanceof BoutsError && tries < maxRetries ? retryDelay(error, tries) : undefined;
        if (delay === undefined || delay > maxWait) throw error;
        await sleep(delay, signal);
      }
    }
  };
}
