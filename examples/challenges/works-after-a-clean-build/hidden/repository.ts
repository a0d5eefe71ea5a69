import assert from "node:assert/strict";
import type { Random, Submission } from "bouts/test";

export type Files = Record<string, string>;

export interface Build {
  ok: boolean;
  packages: Record<string, string>;
  compiled: string[];
  read: string[];
  written: string[];
  peak: number;
  files: Files;
}

export interface Publication {
  name: string;
  version: string;
  dependencies: Record<string, string>;
  files: Files;
}

export const source = (name: string, file = "index.js") => `packages/${name}/src/${file}`;
export const built = (name: string, file = "index.js") => `packages/${name}/dist/${file}`;
export const manifestPath = (name: string) => `packages/${name}/package.json`;

export function manifest(name: string, needs: string[] = [], fields: object = {}): Files {
  const dependencies = Object.fromEntries(needs.map((dependency) => [dependency, "1.0.0"]));
  return { [manifestPath(name)]: JSON.stringify({ name, version: "1.0.0", dependencies, ...fields }) };
}

export function distOf(files: Files, name: string): Files {
  const dir = built(name, "");
  const inside = Object.entries(files).filter(([path]) => path.startsWith(dir));
  return Object.fromEntries(inside.map(([path, text]) => [path.slice(dir.length), text]));
}

/** A checkout in which `app` bundles `mid`, which needs `base`, and `lone` stands apart. Sources have 8 letters. */
export async function repository({ submission, random }: { submission: Submission; random: Random }) {
  const [base = "", mid = "", app = "", lone = ""] = ["a", "b", "c", "d"].map((end) => random.word(6) + end);
  const names = [base, mid, app, lone];
  const original: Files = {
    "kiln.json": "{}",
    ...manifest(base),
    ...manifest(mid, [base]),
    ...manifest(app, [mid], { kiln: { options: { bundle: true } } }),
    ...manifest(lone),
    ...Object.fromEntries(names.map((name) => [source(name), random.word()])),
  };
  const checkout = await (await submission.driver("checkout.js")).create("open", original);
  const build = (options: object = {}) => checkout.call<Build>("build", options);
  const elsewhere = (shareCache: boolean) => checkout.call<Build>("buildElsewhere", shareCache);

  async function assertClean(result: Build): Promise<Build> {
    const clean = await elsewhere(false);
    assert.equal(result.ok, true);
    for (const name of names) {
      assert.ok("about.json" in distOf(result.files, name));
      assert.deepEqual(distOf(result.files, name), distOf(clean.files, name));
    }
    return result;
  }

  return {
    base,
    mid,
    app,
    lone,
    names,
    original,
    checkout,
    build,
    elsewhere,
    assertClean,
    set: (conditions: object) => checkout.call("set", conditions),
    /** Builds, and asserts that the result is that of a clean build. */
    buildRight: async () => assertClean(await build()),
    /** Changes files, with some quiet seconds before and after. */
    async edit(files: Record<string, string | null>): Promise<void> {
      await checkout.call("wait", random.int(2, 90));
      await checkout.call("change", files);
      await checkout.call("wait", random.int(2, 90));
    },
    /** Puts back a file's first contents. */
    undo: (path: string) => ({ [path]: original[path] ?? null }),
  };
}
