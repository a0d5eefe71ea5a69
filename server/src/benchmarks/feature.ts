import type { Feature } from "../platform/platform.ts";
import { itemPlayer, type BenchmarkServices } from "./player.ts";
import { readHandlers } from "./read-handlers.ts";
import { suiteHandlers } from "./suites.ts";
import { writeHandlers } from "./write-handlers.ts";

type OperationId =
  | keyof ReturnType<typeof readHandlers>
  | keyof ReturnType<typeof writeHandlers>
  | keyof ReturnType<typeof suiteHandlers>;

export function benchmarksFeature(services: BenchmarkServices): Feature<OperationId> {
  const { lane, watch } = itemPlayer(services);
  return {
    handlers: { ...readHandlers(services), ...writeHandlers(services), ...suiteHandlers(services) },
    lanes: [lane],
    chores: [watch],
  };
}
