import { once } from "node:events";
import { isIPv6, type Server } from "node:net";
import { InputError, messageOf } from "./errors.ts";

/** Gives the port, which is a free one if 0 was asked for. `portSetting` is what a refusal tells the operator to set. */
export async function listen(server: Server, host: string, port: number, portSetting: string): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const advice = `Set ${portSetting} to a free port, and BOUTS_HOST to an address of this machine.`;
    throw new InputError(`Can't listen on port ${port} of ${host} (${messageOf(error)}). ${advice}`, { cause: error });
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

/** The URL by which this machine reaches a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}
