import { benchmarksFeature } from "../benchmarks/feature.ts";
import { ratingsFeature } from "../ratings/feature.ts";
import { scoringFeature } from "../scoring/feature.ts";
import { webhooksFeature } from "../webhooks/feature.ts";
import type { Services } from "./services.ts";

/** The features that have both handlers for the API and work for a worker. */
export type SharedFeatures = {
  scoring: ReturnType<typeof scoringFeature>;
  ratings: ReturnType<typeof ratingsFeature>;
  benchmarks: ReturnType<typeof benchmarksFeature>;
  webhooks: ReturnType<typeof webhooksFeature>;
};

export function sharedFeatures(services: Services): SharedFeatures {
  return {
    scoring: scoringFeature(services),
    ratings: ratingsFeature(services),
    benchmarks: benchmarksFeature(services),
    webhooks: webhooksFeature(services),
  };
}
