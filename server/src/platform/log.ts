import { destination, pino, stdTimeFunctions, type Logger } from "pino";

export type Log = Logger;

/** JSON lines on standard error, which leaves standard output to what a command prints for people. */
export function createLog(level: string): Log {
  return pino(
    { level, timestamp: stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    destination(2),
  );
}
