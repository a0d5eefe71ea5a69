import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, describe, it } from "mocha";
import { breakingChanges } from "../../scripts/baseline/breaking-changes.ts";
import { deprecateAll } from "../../scripts/generate/versions.ts";

const OPENAPI = readFileSync("generated/openapi.json", "utf8");
const TEXT = { type: "string" };
const DEPRECATION = { since: "2020-01-01", sunset: "2020-07-01" };

/** A copy of the contract to edit, with its models and its operations by name. */
function draft() {
  const document = JSON.parse(OPENAPI);
  const operations = Object.values(document.paths).flatMap((methods) => Object.values(Object(methods)).map(Object));
  const byId = Object.fromEntries(operations.map((operation) => [operation.operationId, operation]));
  const parameter = (id: string, name: string) =>
    byId[id].parameters.find((one: { name: string }) => one.name === name);
  const remove = (id: string) => {
    for (const [path, methods] of Object.entries<Record<string, unknown>>(document.paths)) {
      for (const method of Object.keys(methods)) if (methods[method] === byId[id]) delete methods[method];
      if (Object.keys(methods).length === 0) delete document.paths[path];
    }
  };
  return { document, models: document.components.schemas, operations: byId, parameter, remove };
}

type Edit = (contract: ReturnType<typeof draft>) => unknown;

function edited(...edits: Edit[]) {
  const contract = draft();
  for (const edit of edits) edit(contract);
  return contract.document;
}

const removeReplyField: Edit = ({ models }) => delete models.Attempt.properties.close_reason;
const addReplyField: Edit = ({ models }) => (models.Attempt.properties.note = TEXT);

const BREAKING: [string, Edit, RegExp][] = [
  ["a removed response field", removeReplyField, /`close_reason` of `Attempt` was removed/],
  [
    "a response field that may now be absent",
    ({ models }) => models.Progress.required.pop(),
    /no longer required: `percentage`/,
  ],
  [
    "a response field of another type",
    ({ models }) => (models.Quota.properties.limit = TEXT),
    /Quota\/properties\/limit/,
  ],
  [
    "a response field that may now be null",
    ({ models }) => (models.Quota.properties.name = { anyOf: [TEXT, { type: "null" }] }),
    /Quota\/properties\/name/,
  ],
  [
    "a map whose values have another type",
    ({ models }) => (models.EloByCategory.additionalProperties = TEXT),
    /EloByCategory/,
  ],
  ["a new value in a response's enum", ({ models }) => models.SubmissionStatus.enum.push("paused"), /'paused'/],
  [
    "a removed field of an event",
    ({ models }) => delete models.SubmissionCompleteEvent.properties.final_score,
    /`final_score`/,
  ],
  ["a removed event", ({ models }) => models.EventName.enum.shift(), /lost values: 'submission.complete'/],
  [
    "a new required request field",
    ({ models: { KeyRequest } }) => {
      KeyRequest.properties.purpose = TEXT;
      KeyRequest.required.push("purpose");
    },
    /became required: `purpose`/,
  ],
  [
    "a removed request field",
    ({ models }) => delete models.KeyRequest.properties.owner,
    /owner: The field was removed/,
  ],
  [
    "a tighter request limit",
    ({ models }) => (models.KeyRequest.properties.name.maxLength = 5),
    /`maxLength` of `name`/,
  ],
  [
    "a parameter that is now required",
    ({ parameter }) => (parameter("listAttempts", "status").required = true),
    /`status`.* required/,
  ],
  ["another default", ({ parameter }) => (parameter("getLeaderboard", "limit").schema.default = 5), /no longer 50/],
  ["a removed operation", ({ remove }) => remove("listWebhooks"), /GET \S+\/webhooks` was removed/],
  ["a narrowed key tier", ({ operations }) => operations.getMe["x-key-tiers"].shift(), /getMe: The key tier `public`/],
  ["a key that is now needed", ({ operations }) => operations.getChallenge.security.pop(), /Security requirement/],
];

const deprecate =
  (id: string, deprecation = DEPRECATION): Edit =>
  ({ operations }) =>
    Object.assign(operations[id], { deprecated: true, "x-deprecation": deprecation });

describe("the breaking-change rules", () => {
  let faults = "";
  before(async () => {
    faults = (await breakingChanges(edited(), edited(...BREAKING.map(([, edit]) => edit)), new Date())).join("\n");
  });

  for (const [change, , message] of BREAKING) it(`find ${change}`, () => assert.match(faults, message));

  it("allow new fields, operations, events and tiers, looser limits, new words and a deprecation", async () => {
    const current = edited(
      addReplyField,
      deprecate("getMe"),
      ({ models }) => (models.KeyRequest.properties.purpose = TEXT),
      ({ models }) => (models.KeyRequest.properties.name.maxLength = 200),
      ({ models }) => models.EventName.enum.push("season.ended"),
      ({ models }) => (models.Attempt.description = "Other words."),
      ({ operations }) => operations.listKeys["x-key-tiers"].push("enterprise"),
      ({ operations }) =>
        operations.listKeys.parameters.push({ name: "q", in: "query", required: false, schema: TEXT }),
    );
    assert.deepEqual(
      await breakingChanges(
        edited(({ remove }) => remove("listSeasons")),
        current,
        new Date(),
      ),
      [],
    );
  });

  it("let an operation go on the day of its announced sunset, and no sooner", async () => {
    const later = { ...DEPRECATION, sunset: "2020-07-02" };
    const baseline = edited(deprecate("listSeasons"), deprecate("getMe", later), deprecate("listKeys", later));
    const current = edited(({ remove }) => ["listSeasons", "getMe"].forEach(remove), deprecate("listKeys"));
    const [removed, hastened, ...others] = await breakingChanges(baseline, current, new Date(DEPRECATION.sunset));
    assert.match(removed, /\/me` was removed/);
    assert.match(hastened, /listKeys: The sunset is earlier than the announced 2020-07-02/);
    assert.deepEqual(others, []);
  });
});

describe("the baseline commands", () => {
  const root = mkdtempSync(join(tmpdir(), "bouts-baseline-"));
  after(() => rmSync(root, { recursive: true }));
  const { version } = edited().info;
  const baselines = join(root, "spec/released");
  const frozen = () => readFileSync(join(baselines, `${version}.json`), "utf8");

  function run(baseline: string, current: object, ...args: string[]) {
    rmSync(baselines, { recursive: true, force: true });
    for (const folder of [baselines, join(root, "generated")]) mkdirSync(folder, { recursive: true });
    writeFileSync(join(baselines, `${version}.json`), baseline);
    writeFileSync(join(root, "generated/openapi.json"), JSON.stringify({ ...current, "x-deprecated-versions": {} }));
    const command = [resolve("scripts/baseline/main.ts"), ...args];
    return spawnSync(process.execPath, command, { cwd: root, encoding: "utf8" });
  }

  it("fail on a removed response field, and won't freeze that", () => {
    const { status, stderr } = run(OPENAPI, edited(removeReplyField), "--freeze");
    assert.equal(status, 1);
    assert.match(stderr, /This breaks clients of v\d+:\n.*close_reason/);
    assert.equal(frozen(), OPENAPI);
  });

  it("pass on an added optional field, and leave the baseline alone", () => {
    const { status, stderr } = run(OPENAPI, edited(addReplyField));
    assert.equal(status, 0, stderr);
    assert.equal(frozen(), OPENAPI);
  });

  it("keep a version until its sunset", () => {
    const next = edited(({ document }) => (document.info.version = "v99"));
    assert.match(run(OPENAPI, next).stderr, /no longer served/);
    assert.equal(run(deprecateAll(OPENAPI, DEPRECATION), next, "--freeze").status, 0);
    assert.deepEqual(readdirSync(baselines), ["v99.json"]);
  });
});
