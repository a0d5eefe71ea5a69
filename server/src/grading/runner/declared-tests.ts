import type { TestBody } from "../test-api.ts";
import type { HiddenTest } from "../types.ts";

/** Filled while test files load, and emptied by the runner. */
export const declaredTests: (HiddenTest & { body: TestBody })[] = [];
