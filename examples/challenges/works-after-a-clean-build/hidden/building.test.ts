import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import { built, distOf, manifest, manifestPath, repository, source } from "./repository.ts";

const rootSettings = (settings: object) => ({ "kiln.json": JSON.stringify(settings) });

test("an_idle_build_reads_no_source_and_writes_no_output", async (context) => {
  const repo = await repository(context);
  await repo.buildRight();
  await repo.edit({});
  const { packages, read, written } = await repo.build();
  assert.deepEqual(packages, Object.fromEntries(repo.names.map((name) => [name, "fresh"])));
  assert.ok(!read.some((path) => path.includes("/src/")));
  assert.ok(!written.some((path) => path.includes("/dist/")));
});

test("another_machine_restores_from_the_cache", async (context) => {
  const repo = await repository(context);
  await repo.build();
  const { packages } = await repo.assertClean(await repo.elsewhere(true));
  assert.deepEqual(packages, Object.fromEntries(repo.names.map((name) => [name, "restored"])));
});

test("ready_packages_compile_side_by_side_up_to_the_limit", async (context) => {
  const repo = await repository(context);
  for (let extra = 0; extra < 5; extra++) await repo.edit(manifest(context.random.word(10)));
  const jobs = context.random.int(2, 5);
  assert.equal((await repo.build({ jobs })).peak, jobs);
});

test("a_cache_outage_and_half_written_state_fail_nothing", async (context) => {
  const repo = await repository(context);
  const state = Object.entries((await repo.build()).files).filter(([path]) => path.startsWith(".kiln/"));
  await repo.edit(Object.fromEntries(state.map(([path, text]) => [path, text.slice(0, text.length / 2)])));
  await repo.set({ cacheDown: true });
  await repo.buildRight();
});

test("only_builds_what_is_needed_and_a_cycle_is_refused", async (context) => {
  const repo = await repository(context);
  assert.deepEqual((await repo.build({ only: [repo.mid] })).compiled, [repo.base, repo.mid]);
  await repo.edit(manifest(repo.base, [repo.app]));
  await assert.rejects(repo.build());
});

test("a_new_compiler_or_shared_file_reaches_every_package", async (context) => {
  const repo = await repository(context);
  await repo.edit({ ...rootSettings({ shared: ["polyfill.js", "absent.js"] }), "polyfill.js": context.random.word() });
  await repo.build();
  await repo.set({ compiler: context.random.word() });
  await repo.buildRight();
  await repo.edit({ "polyfill.js": context.random.word(9) });
  await repo.buildRight();
});

test("a_change_that_leaves_the_output_alone_recompiles_nothing_downstream", async (context) => {
  const repo = await repository(context);
  await repo.build();
  await repo.edit({ [source(repo.base)]: `// ${context.random.word()}\n${repo.original[source(repo.base)]}` });
  assert.deepEqual((await repo.buildRight()).compiled, [repo.base]);
});

test("edits_that_the_compiler_cannot_see_recompile_nothing", async (context) => {
  const repo = await repository(context);
  const level = context.random.int(1, 9);
  await repo.edit(rootSettings({ options: { minify: { level, names: true }, target: "es2022" } }));
  await repo.build();
  await repo.set({ env: { UNDECLARED: context.random.word() } });
  await repo.edit({
    ...rootSettings({ env: ["UNSET"], options: { target: "es2022", minify: { names: true, level } } }),
    ...manifest(repo.base, [], { description: context.random.word() }),
    ...repo.undo(source(repo.mid)),
  });
  assert.deepEqual((await repo.buildRight()).compiled, []);
});

adversarial("a_bundle_follows_a_change_far_upstream", "critical", async (context) => {
  const repo = await repository(context);
  await repo.build();
  const code = context.random.word(12);
  await repo.edit({ [source(repo.base)]: code });
  const { files, packages } = await repo.buildRight();
  assert.ok(files[built(repo.app, "bundle.js")]?.includes(code));
  assert.equal(packages[repo.lone], "fresh");
});

adversarial("a_renamed_source_is_renamed_in_the_output", "high", async (context) => {
  const repo = await repository(context);
  await repo.build();
  const [file, code] = [`${context.random.word()}.js`, repo.original[source(repo.lone)] ?? ""];
  await repo.edit({ [source(repo.lone)]: null, [source(repo.lone, file)]: code });
  assert.equal((await repo.buildRight()).files[built(repo.lone, file)], code);
});

adversarial("a_deleted_source_leaves_no_output_here_or_elsewhere", "critical", async (context) => {
  const repo = await repository(context);
  const path = source(repo.base, `${context.random.word()}/old.js`);
  await repo.edit({ [path]: context.random.word() });
  await repo.build();
  await repo.edit({ [path]: null });
  await repo.buildRight();
  await repo.assertClean(await repo.elsewhere(true));
});

adversarial("going_back_to_an_earlier_branch_restores_exactly_its_output", "high", async (context) => {
  const repo = await repository(context);
  const path = source(repo.mid, `${context.random.word()}.js`);
  await repo.build();
  await repo.edit({ [path]: context.random.word() });
  await repo.build();
  await repo.edit({ [path]: null });
  assert.deepEqual((await repo.buildRight()).compiled, []);
});

adversarial("a_checkout_of_older_files_is_noticed", "high", async (context) => {
  const repo = await repository(context);
  await repo.build();
  await repo.checkout.call("change", { [source(repo.lone)]: context.random.word() }, context.random.int(1, 9000));
  await repo.buildRight();
});

adversarial("a_save_right_after_a_build_is_noticed", "critical", async (context) => {
  const repo = await repository(context);
  await repo.checkout.call("change", { [source(repo.lone)]: context.random.word() });
  await repo.build();
  await repo.checkout.call("change", { [source(repo.lone)]: context.random.word() });
  await repo.edit({});
  await repo.buildRight();
  await repo.edit({});
  assert.ok(!(await repo.build()).read.includes(source(repo.lone)));
});

adversarial("every_option_counts", "high", async (context) => {
  const repo = await repository(context);
  const [outer, inner] = [context.random.word(), context.random.word()];
  for (const value of [1, 2, [{ rule: "a" }, "b"], ["b", { rule: "a" }], ["b", { rule: "c" }]]) {
    await repo.edit(rootSettings({ options: { [outer]: { [inner]: value } } }));
    await repo.buildRight();
  }
});

adversarial("one_packages_options_do_not_affect_another", "critical", async (context) => {
  const repo = await repository(context);
  const level = context.random.int(2, 9);
  await repo.edit(rootSettings({ options: { minify: { level: 1, names: true } } }));
  await repo.build();
  await repo.edit(manifest(repo.lone, [], { kiln: { options: { minify: { level } } } }));
  const { files, compiled } = await repo.buildRight();
  assert.ok(files[built(repo.lone, "about.json")]?.includes(`{"level":${level},"names":true}`));
  assert.ok(files[built(repo.base, "about.json")]?.includes('{"level":1,"names":true}'));
  assert.deepEqual(compiled, [repo.lone]);
});

adversarial("every_state_of_a_declared_variable_counts", "medium", async (context) => {
  const repo = await repository(context);
  const name = context.random.word().toUpperCase();
  await repo.edit(manifest(repo.lone, [], { kiln: { env: [name] } }));
  for (const env of context.random.shuffle([{}, { [name]: "" }, { [name]: context.random.word() }])) {
    await repo.set({ env });
    await repo.buildRight();
  }
});

adversarial("a_moved_package_is_right_and_so_are_its_dependents", "medium", async (context) => {
  const repo = await repository(context);
  const folder = context.random.word();
  await repo.edit(rootSettings({ options: { sourceMap: true } }));
  await repo.edit(manifest(repo.base, [], { kiln: { options: { sourceMap: false } } }));
  // Without sources, nothing but their folders tells that these two have moved.
  await repo.edit({ [source(repo.base)]: null, [source(repo.lone)]: null });
  for (const name of [repo.base, repo.lone]) {
    const { files } = await repo.build();
    const old = Object.keys(files).filter((path) => path.startsWith(`packages/${name}/`));
    await repo.edit(Object.fromEntries(old.map((path) => [path, null])));
    await repo.edit({ [manifestPath(folder + name)]: files[manifestPath(name)] ?? "" });
  }
  const { files } = await repo.build();
  assert.ok(files[built(repo.mid, "map.json")]?.includes(folder + repo.base));
  assert.ok(files[built(folder + repo.lone, "map.json")]?.includes(folder + repo.lone));
});

adversarial("output_that_was_tampered_with_is_repaired", "high", async (context) => {
  const repo = await repository(context);
  await repo.build();
  const changes = [
    { [built(repo.base)]: context.random.word() },
    { [built(repo.mid)]: null },
    { [built(repo.lone, "debug.js")]: context.random.word() },
  ];
  for (const change of changes) {
    await repo.edit(change);
    assert.deepEqual((await repo.buildRight()).compiled, []);
  }
});

adversarial("undoing_a_broken_edit_gives_the_old_output", "high", async (context) => {
  const repo = await repository(context);
  await repo.build();
  await repo.edit({ [source(repo.lone)]: `#error ${context.random.word()}` });
  assert.equal((await repo.build()).ok, false);
  assert.equal((await repo.build()).packages[repo.lone], "failed");
  await repo.edit(repo.undo(source(repo.lone)));
  await repo.buildRight();
});

adversarial("everything_downstream_of_a_failure_is_left_alone", "high", async (context) => {
  const repo = await repository(context);
  const before = await repo.build();
  await repo.edit({ [source(repo.base)]: "#error", [source(repo.lone)]: context.random.word(9) });
  const { packages, files } = await repo.build();
  assert.deepEqual(
    repo.names.map((name) => packages[name]),
    ["failed", "skipped", "skipped", "compiled"],
  );
  assert.deepEqual(distOf(files, repo.app), distOf(before.files, repo.app));
});

adversarial("a_save_during_a_compile_does_not_spoil_later_builds", "critical", async (context) => {
  for (const file of ["index.js", "added.js"]) {
    const repo = await repository(context);
    const path = source(repo.lone, file);
    await repo.set({ savedDuringCompile: { [path]: context.random.word() } });
    await repo.build({ only: [repo.lone] });
    await repo.edit(repo.undo(path));
    await repo.assertClean(await repo.elsewhere(true));
    await repo.buildRight();
  }
});

adversarial("a_long_day_of_edits_always_matches_a_clean_build", "critical", async (context) => {
  const { random } = context;
  const repo = await repository(context);
  const contents = [null, random.word(), random.word(), `// note\n${random.word()}`];
  await repo.build();
  for (let step = 0; step < 10; step++) {
    const path = random.pick([source, source, built])(random.pick(repo.names), random.pick(["index.js", "extra.js"]));
    await repo.checkout.call("change", { [path]: random.pick(contents) });
    await repo.checkout.call("wait", random.int(0, 1));
    if (random.bool()) await repo.build({ only: [random.pick(repo.names)] });
    await repo.buildRight();
  }
  await repo.edit({ [built(repo.app, "stray.js")]: random.word() });
  await repo.buildRight();
});
