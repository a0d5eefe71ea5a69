import { lookup as resolveName } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import { callbackify } from "node:util";
import ipaddr from "ipaddr.js";
import type { Agent, Dispatcher } from "undici";
import { messageOf } from "./errors.ts";

export interface OutboundOptions {
  /** Host names, addresses and CIDR ranges that may be reached although they aren't public. */
  allow: readonly string[];
  /** Gives a host name's addresses. The system's resolver by default. */
  lookup?: (hostname: string) => Promise<string[]>;
}

export interface OutboundRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal | undefined;
  /** For the whole exchange, from the look-up to the reply's last byte. */
  timeoutMs: number;
  /** The longest reply accepted. With 0 the body is discarded, for callers that need only the status. */
  maxBytes: number;
}

export interface OutboundReply extends Pick<Response, "status" | "ok" | "headers"> {
  text: string;
}

/** The one way out to URLs that users give. It follows no redirect and uses no proxy. */
export interface Outbound {
  /** Resolves once the whole reply is in. Rejects with an `OutboundError`, or with the signal's reason. */
  fetch: (url: string, request: OutboundRequest) => Promise<OutboundReply>;
  /** Says in a sentence why `fetch` would refuse a URL now, without connecting. A name that doesn't resolve yet passes. */
  refusalOf: (url: string) => Promise<string | undefined>;
  close: () => Promise<void>;
}

export class OutboundError extends Error {
  readonly kind: "refused" | "timeout" | "too_large" | "unreachable";

  constructor(kind: OutboundError["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

const HOST_NAME = /^(?:[a-z\d_-]+\.)*[a-z_][a-z\d_-]*\.?$/i;
const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");
const EARLY_LOOKUP_MS = 2000;

/** Says why `entry` can't stand in BOUTS_OUTBOUND_ALLOW, as the end of a sentence about it; `undefined` if it can. */
export function allowEntryFault(entry: string): string | undefined {
  if (rangeOf(entry) || HOST_NAME.test(entry)) return undefined;
  return "isn't a host name, an address or a CIDR range; write it like models.internal, 127.0.0.1 or 10.0.0.0/8, with no scheme or port";
}

/** Says why `url` can't be requested whatever its address, as the end of a sentence about it; `undefined` if it can. */
export function urlFault(url: string): string | undefined {
  const parsed = URL.parse(url);
  if (parsed?.protocol !== "http:" && parsed?.protocol !== "https:")
    return "must start with http:// or https:// and name a host";
  return parsed.username || parsed.password ? "must not hold a user name or password" : undefined;
}

/** A URL's host as the allow list names it. */
export function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[(.*)\]$/, "$1");
}

/** The address rule: public addresses, and whatever the list names. An IPv4-mapped address counts as its IPv4 one. */
export function mayConnect(allow: readonly string[], hostname: string, address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const ip = ipaddr.process(address);
  if (ip.range() === "unicast" && (ip.kind() === "ipv4" || ip.match(GLOBAL_UNICAST))) return true;
  const plain = (name: string): string => name.toLowerCase().replace(/\.$/, "");
  return allow.some((entry) => {
    const range = rangeOf(entry);
    return range ? range[0].kind() === ip.kind() && ip.match(range) : plain(entry) === plain(hostname);
  });
}

export function createOutbound({ allow, lookup = systemLookup }: OutboundOptions): Outbound {
  let agent: Promise<Agent> | undefined;

  async function permittedAddresses(hostname: string): Promise<string[]> {
    const addresses = isIP(hostname) ? [hostname] : await lookup(hostname);
    if (addresses.length === 0) throw new Error(`${hostname} has no address`);
    const permitted = addresses.filter((address) => mayConnect(allow, hostname, address));
    if (permitted.length > 0) return permitted;
    throw new OutboundError(
      "refused",
      `${hostname} isn't a public address. To reach it, the operator must list it in BOUTS_OUTBOUND_ALLOW.`,
    );
  }

  /** The socket connects to the very addresses that were checked, so a name can't change its answer in between. */
  const checkedLookup: LookupFunction = callbackify(async (hostname: string, _options: unknown) =>
    (await permittedAddresses(hostname)).map((address) => ({ address, family: isIP(address) })),
  );

  async function exchange(url: string, request: OutboundRequest, signal: AbortSignal): Promise<OutboundReply> {
    const fault = urlFault(url);
    if (fault) throw new OutboundError("refused", `The URL ${fault}.`);
    // A socket skips the look-up when it is given an address.
    if (isIP(hostOf(url))) await permittedAddresses(hostOf(url));
    // Over HTTP/2, the requests of a whole run would share one connection, and fail together.
    agent ??= import("undici").then(
      ({ Agent }) =>
        new Agent({
          connect: { lookup: checkedLookup, autoSelectFamily: true },
          headersTimeout: 0,
          bodyTimeout: 0,
          allowH2: false,
        }),
    );
    const { origin, pathname, search } = new URL(url);
    const { method = "GET", headers, body, maxBytes } = request;
    const reply = (await agent).request({ origin, path: pathname + search, method, headers, body, signal });
    return buffered(await reply, maxBytes);
  }

  return {
    async fetch(url, request) {
      try {
        return await within(request.timeoutMs, request.signal, (signal) => exchange(url, request, signal));
      } catch (error) {
        request.signal?.throwIfAborted();
        if (error instanceof OutboundError) throw error;
        const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
        throw new OutboundError("unreachable", `The connection to ${hostOf(url)} failed: ${messageOf(cause)}.`);
      }
    },

    async refusalOf(url) {
      const fault = urlFault(url);
      if (fault) return `The URL ${fault}.`;
      return within(EARLY_LOOKUP_MS, undefined, () => permittedAddresses(hostOf(url))).then(
        () => undefined,
        (error: unknown) => (error instanceof OutboundError && error.kind === "refused" ? error.message : undefined),
      );
    },

    async close() {
      await (await agent)?.destroy();
    },
  };
}

/** Rejects on time even where the work ignores its signal, as undici does until it has a connection. */
async function within<Result>(
  timeoutMs: number,
  callerSignal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  callerSignal?.throwIfAborted();
  const stop = new AbortController();
  const stopped = new Promise<never>((_, reject) =>
    stop.signal.addEventListener("abort", () => reject(stop.signal.reason)),
  );
  const cancel = (): void => stop.abort(callerSignal?.reason);
  const timer = setTimeout(
    () => stop.abort(new OutboundError("timeout", `No full reply came within ${timeoutMs / 1000} s.`)),
    timeoutMs,
  );
  callerSignal?.addEventListener("abort", cancel);
  try {
    return await Promise.race([stopped, work(stop.signal)]);
  } finally {
    clearTimeout(timer);
    callerSignal?.removeEventListener("abort", cancel);
  }
}

async function buffered(reply: Dispatcher.ResponseData, maxBytes: number): Promise<OutboundReply> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  if (maxBytes === 0) void reply.body.dump();
  else {
    for await (const chunk of reply.body) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw new OutboundError("too_large", `The reply is longer than ${maxBytes} bytes.`);
      chunks.push(chunk);
    }
  }
  const headers = Object.entries(reply.headers).map(([name, value]): [string, string] => [name, String(value)]);
  const { statusCode: status } = reply;
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  return { status, ok: status >= 200 && status < 300, headers: new Headers(headers), text };
}

function rangeOf(entry: string): [ipaddr.IPv4 | ipaddr.IPv6, number] | undefined {
  const [address = "", bits] = entry.split("/");
  if (!isIP(address)) return undefined;
  if (bits !== undefined) return ipaddr.isValidCIDR(entry) ? ipaddr.parseCIDR(entry) : undefined;
  const ip = ipaddr.process(address);
  return [ip, ip.kind() === "ipv4" ? 32 : 128];
}

async function systemLookup(hostname: string): Promise<string[]> {
  return (await resolveName(hostname, { all: true })).map(({ address }) => address);
}
