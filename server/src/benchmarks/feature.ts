import type { Feature } from "../platform/platform.ts";
import { itemPlayer, type BenchmarkServices } from "./player.ts";
import { readHandlers } from "./read-handlers.ts";
import { createSuiteReader } from "./suite-reader.ts";
import { suiteHandlers } from "./suites.ts";
import { writeHandlers } from "./write-handlers.ts";

type OperationId =
  | keyof ReturnType<typeof readHandlers>
  | keyof ReturnType<typeof writeHandlers>
  | keyof ReturnType<typeof suiteHandlers>;

export function benchmarksFeature(services: BenchmarkServices): Feature<OperationId> {
  const { lane, watch } = itemPlayer(services);
  const challengesOf = createSuiteReader(services.db);
  return {
    handlers: {
      ...readHandlers(services, challengesOf),
      ...writeHandlers(services),
      ...suiteHandlers(services, challengesOf),
    },
    lanes: [lane],
    chores: [watch],
  };
}
