import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { describe, it } from "mocha";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { useArena } from "../arena.ts";
import { put, useScratch } from "../sdk/scratch.ts";
import { allExamples, examplesIn } from "./examples.ts";

const run = promisify(execFile);

/** Each way in which the manual calls the program runs this checkout's, and nothing is fetched. */
const SHELL_PRELUDE = `set -euo pipefail
bouts() { (export INIT_CWD="$PWD"; cd "$CHECKOUT" && "$NODE" scripts/bouts.js "$@"); }
npx() { test "$1" = bouts && "$@"; }
npm() { test "$1 $2 $3 $4" = "run -s bouts --" && shift 4 && bouts "$@"; }
`;

describe("the manual's examples", () => {
  const arena = useArena({ BOUTS_BUNDLED: "on" });
  const scratch = useScratch();

  /** In a folder of its own, which holds the files of examples/agents. */
  async function runExample({ language, tier, code }: Omit<ReturnType<typeof examplesIn>[number], "place">) {
    const cwd = scratch();
    cpSync(packageFile("examples/agents"), cwd, { recursive: true });
    const { key, bouts } = await arena.user({ tier });
    const env = { PATH: process.env.PATH, HOME: cwd, BOUTS_URL: arena.url, BOUTS_API_KEY: key };
    if (language === "sh") {
      const program = { CHECKOUT: packageFile("."), NODE: process.execPath };
      await run("bash", ["-c", SHELL_PRELUDE + code], { cwd, env: { ...env, ...program } });
      return bouts;
    }
    put(cwd, { [`example.${language}`]: code });
    await build({
      entryPoints: [join(cwd, `example.${language}`)],
      outfile: join(cwd, "example.mjs"),
      alias: { "bouts-sdk": packageFile("sdk/src/index.ts"), "bouts-sdk/node": packageFile("sdk/src/node.ts") },
      bundle: true,
      format: "esm",
      platform: "node",
      logLevel: "silent",
    });
    await run(process.execPath, ["example.mjs"], { cwd, env });
    return bouts;
  }

  for (const example of allExamples()) it(`${example.place} runs`, () => runExample(example));

  it("has a first agent that plays a whole bout in at most 15 lines", async () => {
    const code = readFileSync(packageFile("examples/agents/first-agent.ts"), "utf8");
    assert.ok(code.trimEnd().split("\n").length <= 15);
    const bouts = await runExample({ language: "ts", tier: "agent", code });
    const [attempt] = (await bouts.attempts.list()).attempts;
    assert.deepEqual([attempt.status, attempt.iterations.at(-1)?.status], ["closed", "complete"]);
  });

  it("fails on an example that fails", async () => {
    await assert.rejects(runExample({ language: "js", tier: "agent", code: 'throw new Error("stale");' }), /stale/);
    await assert.rejects(
      runExample({ language: "sh", tier: "agent", code: "bouts gone | cat\ntrue" }),
      /unknown command/,
    );
  });

  it("chooses blocks by their page, language and comment", () => {
    const page =
      "```ts\n1\n```\n<!-- not run: why -->\n\n```js\n2\n```\n```sh\n3\n```\n<!-- run: admin -->\n```sh\n4\n```";
    const chosen = (name: string) => examplesIn(name, page).map(({ code, tier }) => `${code.trim()} ${tier}`);
    assert.deepEqual([chosen("README.md"), chosen("docs/other.md")], [["1 agent", "4 admin"], ["4 admin"]]);
  });
});
