import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { InputError, messageOf } from "../platform/errors.ts";
import { packageFile } from "../platform/package-files.ts";
import { findChallengeFolders } from "./folder.ts";
import { readChallenge } from "./source.ts";
import type { ChallengeSource, CheckRecord } from "./types.ts";

export interface BundledChallenge {
  source: ChallengeSource;
  /** The publish check's record, if one was made of these very files. */
  record: CheckRecord | undefined;
}

/** The challenges that ship with Bouts: all of them, or the ones named. */
export async function readBundledChallenges(slugs: string[] = []): Promise<BundledChallenge[]> {
  const pack = packageFile("examples/challenges");
  const dirs = await findChallengeFolders(slugs.length > 0 ? slugs.map((slug) => `${pack}/${slug}`) : [pack]);
  return Promise.all(
    dirs.map(async (dir) => {
      const source = await readChallenge(dir).catch((error: unknown) => {
        throw new InputError(`The bundled challenge ${dir} can't be read: ${messageOf(error)}`);
      });
      return { source, record: await readRecord(source) };
    }),
  );
}

export function recordFile(slug: string): string {
  return packageFile(`examples/checks/${slug}.json`);
}

async function readRecord({ manifest, digest }: ChallengeSource): Promise<CheckRecord | undefined> {
  const file = recordFile(manifest.slug);
  if (!existsSync(file)) return undefined;
  const record: CheckRecord = JSON.parse(await readFile(file, "utf8"));
  return record.digest === digest ? record : undefined;
}
