import { InputError, Problem } from "../platform/errors.ts";
import { changesFromJson } from "../platform/file-json.ts";
import { applyChanges } from "../platform/file-tree.ts";
import type { Feature } from "../platform/platform.ts";
import { emitEvent } from "../webhooks/events.ts";
import { CHALLENGES_CHANGED, presentSummary, type Catalogue } from "./catalogue.ts";
import { publish, type Publisher } from "./publish.ts";
import { parseChallenge } from "./source.ts";
import { findChallenge, lockSlug, readListed, seesBenchmarkPool, setListing } from "./store.ts";

export function challengesFeature(
  services: Publisher & { catalogue: Catalogue },
): Feature<"listChallenges" | "getChallenge" | "listAllChallenges" | "publishChallenge" | "updateChallenge"> {
  const { catalogue, signals } = services;
  return {
    handlers: {
      listChallenges: ({ params }) => catalogue.list({ ...params, status: params.status ?? "active" }),

      getChallenge: ({ caller, params }) => catalogue.get(params.challenge_id, seesBenchmarkPool(caller)),

      listAllChallenges: ({ params }) => catalogue.list({ ...params, status: "all" }),

      async publishChallenge({ trx, body }) {
        const folder = applyChanges(new Map(), changesFromJson(body.files));
        try {
          const { id, changed } = await publish(trx, services, parseChallenge(folder, body.folder_name));
          return { ...presentSummary(await readListed(trx, id)), changed };
        } catch (error) {
          throw error instanceof InputError ? new Problem(422, "invalid_challenge", error.message) : error;
        }
      },

      async updateChallenge({ trx, params, body }) {
        const { id, slug } = await findChallenge(trx, params.challenge_id, true);
        await lockSlug(trx, slug);
        const before = presentSummary(await readListed(trx, id));
        await setListing(trx, id, body);
        await signals.send(trx, CHALLENGES_CHANGED);
        const after = presentSummary(await readListed(trx, id));
        if (body.featured && (after.retired || after.pool !== "public")) {
          const state = after.retired ? "is retired" : "is in the benchmark pool";
          throw new Problem(422, "challenge_not_listed", `${slug} ${state}, so it can't be featured.`);
        }
        if (after.featured && !before.featured && after.pool === "public") {
          await emitEvent(
            trx,
            services,
            { event: "challenge.featured", challenge_id: id, title: after.title },
            "everyone",
          );
        }
        return after;
      },
    },
  };
}
