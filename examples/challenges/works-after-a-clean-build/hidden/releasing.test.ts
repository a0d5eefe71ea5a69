import assert from "node:assert/strict";
import { adversarial, test, type TestBody } from "bouts/test";
import { distOf, manifest, manifestPath, repository, source, type Files, type Publication } from "./repository.ts";

async function releasable(context: Parameters<TestBody>[0]) {
  const repo = await repository(context);
  return {
    ...repo,
    release: async () => (await repo.checkout.call<{ published: string[] }>("release")).published,
    publications: () => repo.checkout.call<Publication[]>("publications"),
  };
}

const at = (version: string, ...names: string[]) => names.map((name) => `${name}@${version}`);

test("a_first_release_publishes_everything_once", async (context) => {
  const repo = await releasable(context);
  const published = await repo.release();
  assert.deepEqual(published.toSorted(), at("1.0.0", ...repo.names).toSorted());
  await repo.edit({ [source(repo.base)]: `// ${context.random.word()}\n${repo.original[source(repo.base)]}` });
  assert.deepEqual(await repo.release(), []);
});

adversarial("what_is_published_matches_a_clean_build_of_the_new_versions", "critical", async (context) => {
  const repo = await releasable(context);
  await repo.release();
  await repo.edit({ [source(repo.base)]: context.random.word(10) });
  assert.deepEqual(await repo.release(), at("1.0.1", repo.base, repo.mid, repo.app));
  const clean = await repo.elsewhere(false);
  const publications = (await repo.publications()).slice(-3);
  for (const { name, files } of publications) assert.deepEqual(files, distOf(clean.files, name));
  assert.deepEqual(publications.at(-1)?.dependencies, { [repo.mid]: "1.0.1" });
  assert.deepEqual(await repo.release(), []);
});

adversarial("taking_something_away_is_a_change_worth_releasing", "high", async (context) => {
  const repo = await releasable(context);
  const path = source(repo.lone, `${context.random.word()}.js`);
  await repo.edit({ [path]: context.random.word(), ...manifest(repo.app, [repo.mid, context.random.word()]) });
  await repo.release();
  await repo.edit({ [path]: null });
  assert.deepEqual(await repo.release(), at("1.0.1", repo.lone));
  await repo.edit(manifest(repo.app, [repo.mid]));
  assert.deepEqual(await repo.release(), at("1.0.1", repo.app));
});

adversarial("a_release_reaches_past_a_private_package", "high", async (context) => {
  const repo = await releasable(context);
  await repo.edit({ ...manifest(repo.mid, [repo.base], { private: true }), ...manifest(repo.app, [repo.mid]) });
  await repo.release();
  await repo.edit({ [source(repo.base)]: context.random.word(10) });
  assert.deepEqual(await repo.release(), at("1.0.1", repo.base, repo.app));
});

adversarial("a_private_package_keeps_its_version_and_follows_its_dependencies", "medium", async (context) => {
  const repo = await releasable(context);
  await repo.edit(manifest(repo.app, [repo.mid], { private: true }));
  await repo.release();
  await repo.edit({ [source(repo.mid)]: context.random.word(10) });
  assert.deepEqual(await repo.release(), at("1.0.1", repo.mid));
  const files = await repo.checkout.call<Files>("files");
  const expected = { name: repo.app, version: "1.0.0", dependencies: { [repo.mid]: "1.0.1" }, private: true };
  assert.deepEqual(JSON.parse(files[manifestPath(repo.app)] ?? ""), expected);
});

adversarial("a_release_that_broke_off_is_finished_without_a_gap", "critical", async (context) => {
  const repo = await releasable(context);
  await repo.release();
  await repo.edit({ [source(repo.base)]: context.random.word(10) });
  await repo.set({ refused: context.random.pick([repo.base, repo.mid, repo.app]) });
  await assert.rejects(repo.release());
  await repo.set({ refused: null });
  await repo.edit({});
  await repo.release();
  const later = (await repo.publications()).slice(4).map(({ name, version }) => `${name}@${version}`);
  assert.deepEqual(later, at("1.0.1", repo.base, repo.mid, repo.app));
});

adversarial("a_version_that_somebody_set_is_kept", "medium", async (context) => {
  const repo = await releasable(context);
  const version = `${context.random.int(2, 30)}.0.0`;
  await repo.release();
  await repo.edit(manifest(repo.mid, [repo.base], { version }));
  assert.deepEqual(await repo.release(), [...at(version, repo.mid), ...at("1.0.1", repo.app)]);
});

adversarial("nothing_is_published_if_any_build_fails", "high", async (context) => {
  const repo = await releasable(context);
  await repo.release();
  await repo.edit({ [source(repo.base)]: context.random.word(10) });
  for (const version of ["1.0.0", "1.0.1"]) {
    await repo.set({ uncompilable: `${repo.mid}@${version}` });
    await assert.rejects(repo.release());
    assert.equal((await repo.publications()).length, 4);
  }
});
