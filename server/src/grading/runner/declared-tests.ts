import type { HiddenTest } from "../types.ts";
import type { TestBody } from "../test-context.ts";

/** Filled while test files load, and emptied by the runner. */
export const declaredTests: (HiddenTest & { body: TestBody })[] = [];
