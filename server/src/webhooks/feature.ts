import type { Feature, Platform } from "../platform/platform.ts";

export function webhooksFeature(_services: Platform): Feature<never> {
  return { handlers: {} };
}
