import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { parseChallenge } from "../../server/src/challenges/source.ts";
import { InputError } from "../../server/src/platform/errors.ts";
import { sample, sampleWith, textOf } from "./sample.ts";

const MINIMAL = `title: A
category: constraint_maze
format: marathon
weight_class: contender
language: javascript
`;

const parse = (changes: Parameters<typeof sampleWith>[0]) => parseChallenge(sampleWith(changes), "bill");
const manifestOf = (text: string | Uint8Array) => parse({ "challenge.yaml": text }).manifest;

describe("a challenge's source", () => {
  const clean = parse({});

  it("takes its limits from the format and its difficulty from the weight class, unless they are set", () => {
    const manifest = manifestOf(`${MINIMAL}max_iterations: 3\ndifficulty_profile: { ambiguity: 1 }`);
    assert.deepEqual([manifest.time_limit_minutes, manifest.max_iterations], [120, 3]);
    assert.deepEqual([manifest.difficulty_profile.ambiguity, manifest.difficulty_profile.deception], [1, 6]);
    assert.deepEqual([manifest.slug, manifest.pool, manifest.rated], ["bill", "public", true]);
  });

  it("takes its slug from the manifest, or else from the folder's name", () => {
    assert.equal(manifestOf(`${MINIMAL}slug: other`).slug, "other");
    assert.equal(parseChallenge(sample, "My Bill").manifest.slug, "my-bill");
    assert.throws(() => parseChallenge(sample, "bill?"), /slug: expected .* found the folder's name "bill\?"/);
  });

  it("lays solutions over the starter, and keeps them and the rubric from the hidden tests", () => {
    const { starter, hidden, solutions } = parse({ "hidden/solutions/naive/src/bill.js": "naive" });
    assert.deepEqual([...hidden.files.keys()], ["bill.test.ts"]);
    assert.deepEqual([...hidden.reference.keys()], [...starter.keys()]);
    assert.equal(textOf("src/bill.js", hidden.reference), textOf("reference/files/src/bill.js"));
    assert.equal(textOf("src/bill.js", solutions.naive), "naive");
    assert.equal(textOf("package.json", solutions.naive), textOf("workspace/package.json"));
  });

  it("has a digest that follows paths and contents alone", () => {
    assert.equal(parseChallenge(new Map([...sample].toReversed()), "other").digest, clean.digest);
    const digestWith = (name: string, text: string) => parse({ [`workspace/${name}`]: text }).digest;
    const others = [digestWith("a", "b"), digestWith("ab", ""), digestWith("a", "c")];
    assert.equal(new Set([clean.digest, ...others]).size, 4);
  });

  it("reads the same with any line ends, a byte-order mark and blank lines", async () => {
    const paths = ["challenge.yaml", "briefing.md", "hidden/rubric.yaml", "reference/deliverables/root-cause.md"];
    const habits = fc.record({ mark: fc.boolean(), end: fc.constantFrom("\n", "\r\n", "\r"), blank: fc.nat(3) });
    const readsClean = fc.property(habits, ({ mark, end, blank }) => {
      const padding = "\n".repeat(blank);
      const resave = (text: string) => (mark ? "\uFEFF" : "") + (padding + text + padding).replaceAll("\n", end);
      const saved = parse(Object.fromEntries(paths.map((path) => [path, resave(textOf(path))])));
      for (const part of ["manifest", "briefing", "rubric", "referenceDeliverables"] as const) {
        assert.deepEqual(saved[part], clean[part]);
      }
    });
    await fc.assert(readsClean, { seed: 1, numRuns: 25 });
  });

  it("reads fixed words in any letter case", () => {
    const typed = MINIMAL.replace("constraint_maze", "Constraint Maze").replace("marathon", "MARATHON");
    assert.deepEqual(manifestOf(typed.replace("javascript", "JavaScript")), manifestOf(MINIMAL));
  });

  it("answers any damage to a manifest with a manifest or an InputError", async () => {
    const damage = fc.tuple(fc.nat(MINIMAL.length), fc.nat(5), fc.string({ unit: "binary-ascii", maxLength: 6 }));
    const neverCrashes = fc.property(damage, ([at, cut, inserted]) => {
      try {
        return manifestOf(MINIMAL.slice(0, at) + inserted + MINIMAL.slice(at + cut)).format === "marathon";
      } catch (error) {
        return error instanceof InputError && error.message.startsWith("challenge.yaml");
      }
    });
    await fc.assert(neverCrashes, { seed: 1, numRuns: 200 });
  });

  const manifestMistakes: [string, string | Uint8Array, RegExp][] = [
    ["a wrong word", MINIMAL.replace("marathon", "jog"), /yaml:3: format: expected one of sprint, .*found "jog"/],
    ["a missing key", MINIMAL.replace("title: A\n", ""), /yaml: title: expected text, but it is missing/],
    ["a misspelt key", `${MINIMAL}ratd: false`, /yaml:6: ratd: unknown key; expected one of .*rated/],
    ["a repeated key", `${MINIMAL}title: B`, /not valid YAML: Map keys must be unique at line 6/],
    ["a number out of range", `${MINIMAL}max_iterations: 0`, /max_iterations: expected a whole number from 1 to 100/],
    ["an escaped NUL", MINIMAL.replace("A", String.raw`"A\0"`), /yaml:1: has a NUL/],
    ["UTF-16", Buffer.from(`\uFEFF${MINIMAL}`, "utf16le"), /challenge\.yaml is not UTF-8/],
    [
      "a suite that isn't there",
      `${MINIMAL}existing_suites: [{ file: a.js, module: src/bill.js, entry_points: [f] }]`,
      /existing_suites\[0\]\.file: .*no hidden\/a\.js/,
    ],
  ];
  for (const [mistake, text, message] of manifestMistakes) {
    it(`says where the manifest has ${mistake}`, () => assert.throws(() => manifestOf(text), message));
  }

  const folderMistakes: [string, Parameters<typeof parse>[0], RegExp][] = [
    ["a NUL in the briefing", { "briefing.md": "a\nb\0" }, /briefing\.md:2: has a NUL/],
    ["no briefing", { "briefing.md": null }, /briefing\.md is missing/],
    ["no reference", { "reference/files/src/bill.js": null }, /reference\/files\/ is missing or empty/],
    ["a misnamed rubric", { "hidden/rubric.yaml": null, "hidden/Rubric.yml": "" }, /Rubric\.yml: expected the name/],
    ["a faulty rubric", { "hidden/rubric.yaml": "findings: [{ id: a }]" }, /rubric\.yaml: findings\[0\]\.label: exp/],
    ["a misnamed solution", { "hidden/solutions/niave/a.js": "" }, /niave\/a\.js: expected it in a folder named/],
    ["an uploaded .git", { "workspace/.git/HEAD": "" }, /\.git\/HEAD" is refused/],
    ["a path that leaves it", { "workspace/../a": "" }, /contains "\.\."/],
    ["a file over a folder", { "reference/files/tests": "" }, /tests is both a file and a folder/],
  ];
  for (const [mistake, changes, message] of folderMistakes) {
    it(`refuses a folder with ${mistake}`, () => assert.throws(() => parse(changes), message));
  }
});
