import type { Feature, Platform } from "../platform/platform.ts";

export function ratingsFeature(_services: Platform): Feature<never> {
  return { handlers: {} };
}
