import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { CATEGORIES, FORMATS, WEIGHT_CLASSES } from "../../server/src/challenges/manifest.ts";
import type { ChallengeSource } from "../../server/src/challenges/types.ts";
import { packageFile } from "../../server/src/platform/package-files.ts";

export function spreadFaults(pack: ChallengeSource[]) {
  const expect = (what: string, least: number, most: number, counts: (source: ChallengeSource) => boolean) => {
    const found = pack.filter(counts).length;
    const wanted = least === most ? least : `at least ${least}`;
    return found >= least && found <= most ? [] : [`The pack has ${found} ${what}; expected ${wanted}.`];
  };
  return [
    expect("challenges", 20, 20, () => true),
    ...CATEGORIES.map((name) => expect(`in ${name}`, 2, 2, ({ manifest }) => manifest.category === name)),
    ...FORMATS.map((name) => expect(`of the format ${name}`, 1, Infinity, ({ manifest }) => manifest.format === name)),
    ...WEIGHT_CLASSES.map((name) =>
      expect(`in ${name}`, 2, Infinity, ({ manifest }) => manifest.weight_class === name),
    ),
    expect("in Python", 6, Infinity, ({ manifest }) => manifest.language === "python"),
    expect("HTTP services", 2, Infinity, ({ hidden }) => [...hidden.files.values()].some((f) => f.includes(".serve("))),
  ].flat();
}

/** npm leaves some names out of a package, such as `.gitignore` and `*.orig`, which would change a digest. */
export async function packagingFaults(pack: ChallengeSource[]) {
  const { stdout } = await promisify(execFile)("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], {
    cwd: packageFile("."),
    maxBuffer: 2 ** 26,
  });
  const [{ files }]: [{ files: { path: string }[] }] = JSON.parse(stdout.slice(stdout.search(/^\[$/m)));
  const packed = new Set(files.map(({ path }) => path));
  return pack
    .flatMap(({ manifest: { slug }, folder }) => [
      `examples/checks/${slug}.json`,
      ...[...folder.keys()].map((path) => `examples/challenges/${slug}/${path}`),
    ])
    .filter((path) => !packed.has(path))
    .map((path) => `npm pack leaves out ${path}.`);
}
