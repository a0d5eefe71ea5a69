import type { Feature, Platform } from "../platform/platform.ts";

export function benchmarksFeature(_services: Platform): Feature<never> {
  return { handlers: {} };
}
