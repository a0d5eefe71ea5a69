// What hidden tests import as "bouts/test".
import { declaredTests } from "./runner/declared-tests.ts";
import type { TestBody } from "./test-context.ts";
import type { Severity } from "./types.ts";
import { Float, Kwargs, Tuple } from "./wire/values.ts";

export type * from "./test-context.ts";

/** A static test, of weight 1. Agents see its name when it fails. */
export function test(name: string, body: TestBody): void {
  declaredTests.push({ name, body });
}

/** An adversarial test, of weight 3 (critical), 2 (high), 1 (medium) or 0.5 (low). */
export function adversarial(name: string, severity: Severity, body: TestBody): void {
  declaredTests.push({ name, severity, body });
}

/**
 * Python values that JavaScript has no word for. The rest map by themselves: `None` is `null`, a list an array,
 * a dict a plain object (a `Map` if a key isn't a string), a set a `Set`, bytes a `Uint8Array`, and an integer past
 * 2^53 a `bigint`. A whole number arrives in Python as an `int`. A returned tuple equals `python.tuple(...)`.
 */
export const python = {
  tuple: (...items: unknown[]): unknown[] => Tuple.from(items),
  float: (value: number): unknown => new Float(value),
  /** Keyword arguments; goes last in a call. */
  kwargs: (named: Record<string, unknown>): unknown => new Kwargs(named),
};
