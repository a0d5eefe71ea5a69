// Follows docs/generated-clients.md: its commands make the clients, and its examples use them.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { after, before, describe, it } from "mocha";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { useArena, type Arena } from "../arena.ts";
import { LOOPBACK, solver } from "../benchmarks/lab.ts";
import { startScriptedEndpoint } from "../models/scripted-endpoint.ts";
import { fix } from "../till.ts";
import { pythonTools, requireGo, run, SLOW_MS } from "./tools.ts";

const PAGE = readFileSync(packageFile("docs/generated-clients.md"), "utf8");

function codeBlocks(heading: string, language: string) {
  const section = PAGE.split("\n## ").find((text) => text.startsWith(`${heading}\n`)) ?? "";
  const tokens = new MarkdownIt().parse(section, {});
  return tokens.filter(({ type, info }) => type === "fence" && info === language).map(({ content }) => content);
}

interface Language {
  name: string;
  /** Gives the environment for its tools. */
  install: () => Promise<NodeJS.ProcessEnv | void>;
  /** The example program. */
  program: string[];
  /** Commands that must succeed and print nothing. */
  checks: string[][];
}

const LANGUAGES: Language[] = [
  {
    name: "Python",
    install: pythonTools,
    program: ["python", "-W", "error", "lab.py"],
    checks: [
      ["ruff", "check", "--quiet", "--no-cache", packageFile("tests/interop")],
      ["ruff", "format", "--check", "--quiet", "--no-cache", packageFile("tests/interop")],
      ["python", "-W", "error", "round_trip.py"],
    ],
  },
  {
    name: "Go",
    install: async () => requireGo(),
    program: ["go", "run", "."],
    checks: [
      ["go", "vet", "./..."],
      ["gofmt", "-l", "."],
    ],
  },
];

function describeClient(arena: Arena, { name, install, program, checks }: Language) {
  const sources = packageFile(`tests/interop/${name.toLowerCase()}`);
  let cwd = "";
  let env = {};
  let generatorOutput = "";
  const lab = async (key: string, args: string[], more = {}) =>
    (await run([...program, ...args], { cwd, env: { ...env, BOUTS_API_KEY: key, ...more } })).stdout;

  before(async () => {
    cwd = mkdtempSync(join(tmpdir(), "bouts-lab-"));
    env = { ...(await install()), BOUTS_URL: arena.url };
    const { stdout, stderr } = await run(["sh", "-ec", codeBlocks(name, "sh").join("")], { cwd, env });
    generatorOutput = stdout + stderr;
    cpSync(sources, cwd, { recursive: true });
    const [{ path, content }] = fix("full").files;
    writeFileSync(join(cwd, path), content);
  });
  after(() => rmSync(cwd, { recursive: true, force: true }));

  it("is generated with no warning, and passes the language's checks", async () => {
    assert.doesNotMatch(generatorOutput, /warn/i);
    for (const check of checks) assert.deepEqual(await run(check, { cwd, env }), { stdout: "", stderr: "" });
  });

  it("is shown in the docs as it runs here", () => {
    const files = readdirSync(sources).map((file) => readFileSync(join(sources, file), "utf8"));
    const examples = codeBlocks(name, name.toLowerCase());
    assert.notEqual(examples.length, 0);
    for (const example of examples)
      assert.ok(
        files.some((file) => file.includes(example)),
        example,
      );
  });

  it("plays a bout", async () => {
    const [{ key, bouts }, challenge] = await Promise.all([arena.user(), arena.publish()]);
    const output = await lab(key, ["play", challenge.id, "till.js"]);
    const [attempt] = (await bouts.attempts.list()).attempts;
    assert.equal(attempt.status, "closed");
    assert.match(output, /^starter file till\.js$/m);
    assert.ok(output.endsWith(`objective 100\nfinal score ${attempt.final_score}\n`), output);
  });

  it("shows why a request was refused", async () => {
    const { key } = await arena.user();
    await assert.rejects(lab(key, ["play", "no-such-challenge", "till.js"]), /challenge_not_found/);
  });

  it("plays a benchmark run", async () => {
    const { key, bouts } = await arena.user({ tier: "enterprise" });
    const challenge = await arena.publish({ language: "py" });
    const suite = await arena.admin.suites.create({ name: name.toLowerCase(), challenge_ids: [challenge.id] });
    const model = await startScriptedEndpoint("anthropic", solver("full"));
    const args = ["benchmark", suite.name, model.model, model.url];
    const output = await lab(key, args, { MODEL_API_KEY: model.apiKey }).finally(model.close);
    const [{ benchmark_id }] = (await bouts.benchmarks.list()).runs;
    const { bouts_score, confidence_interval, summary_stats } = await bouts.benchmarks.results(benchmark_id);
    assert.equal(summary_stats.challenges_solved, 1);
    assert.equal(output, `bouts score ${bouts_score} +/- ${confidence_interval}\n`);
  });
}

describe("a generated client", function () {
  this.timeout(SLOW_MS);
  const arena = useArena(LOOPBACK);
  for (const language of LANGUAGES) describe(`in ${language.name}`, () => describeClient(arena, language));
});
