import { decode, list, type Resolve } from "../wire/values.ts";

export interface Answer {
  id: unknown;
  threw: boolean;
  /** What the call returned or threw. */
  value: unknown;
  args: unknown[];
  sameAs: unknown;
  promised: boolean;
}

/** Throws if the line is no proper reply. A test must never see that error, or it could take it for the one it expects. */
export function readReply(line: Buffer, resolve: Resolve): Answer {
  const [id, reply] = list(JSON.parse(line.toString()));
  const { value, thrown, refused, args, sameAs, promised }: Record<string, unknown> = Object(reply);
  if (value === undefined && thrown === undefined) {
    throw new Error(typeof refused === "string" ? refused.slice(0, 1000) : "A reply holds no value.");
  }
  return {
    id,
    threw: thrown !== undefined,
    value: decode(thrown === undefined ? value : thrown, resolve),
    args: list(args ?? []).map((arg) => decode(arg, resolve)),
    sameAs,
    promised: promised === true,
  };
}
