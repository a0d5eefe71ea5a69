import { basename, resolve } from "node:path";
import pLimit from "p-limit";
import type { PublishedChallenge } from "../../../generated/types.ts";
import { type Bouts, BoutsApiError } from "../../../sdk/src/index.ts";
import { findChallengeFolders, readChallengeFolder } from "../challenges/folder.ts";
import { InputError } from "../platform/errors.ts";
import { fileToJson } from "../platform/file-json.ts";
import { connect, plain, type JsonOption } from "./client.ts";

/** The publish check runs every test several times, and more than once for a slow starter. */
const PUBLISH_TIMEOUT_MS = 15 * 60_000;
const PUBLISHED_AT_ONCE = 3;

async function publishFolder(bouts: Bouts, dir: string): Promise<PublishedChallenge> {
  const files = Array.from(await readChallengeFolder(dir), ([path, content]) => fileToJson(path, content));
  return bouts.challenges.publish({ folder_name: basename(resolve(dir)), files }, { timeoutMs: PUBLISH_TIMEOUT_MS });
}

/** One faulty folder doesn't stop the others. */
export async function addChallenges(dirs: string[], options: JsonOption): Promise<void> {
  const bouts = await connect("admin");
  const added = await pLimit(PUBLISHED_AT_ONCE).map(await findChallengeFolders(dirs), async (dir) => {
    try {
      const challenge = await publishFolder(bouts, dir);
      const { id, slug, title, revision, changed } = challenge;
      const note = changed ? (revision > 1 ? ", in place of the one before" : "") : ", unchanged";
      if (!options.json) console.log(plain(`${id}  ${title}  (revision ${revision} of ${slug}${note})`));
      return [challenge];
    } catch (error) {
      const isFolders =
        error instanceof InputError || (error instanceof BoutsApiError && [400, 413, 422].includes(error.status));
      if (!isFolders) throw error;
      console.error(plain(`${dir}: ${error.message}`));
      process.exitCode = 1;
      return [];
    }
  });
  if (options.json) console.log(JSON.stringify(added.flat(), null, 2));
}
