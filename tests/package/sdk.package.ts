import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "mocha";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { useArena } from "../arena.ts";
import { allExamples } from "../docs/examples.ts";
import { put, useScratch } from "../sdk/scratch.ts";
import { pack, runIn } from "./projects.ts";

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    module: "nodenext",
    target: "esnext",
    types: ["node"],
    rewriteRelativeImportExtensions: true,
  },
};

describe("the SDK's own tarball, in a new project", function () {
  this.timeout(600_000);
  const arena = useArena();
  const scratch = useScratch();
  let project: string;
  let typeErrors: string;

  before(async () => {
    await Promise.all([arena.publish(), arena.publish()]);
    project = scratch();
    const examples = allExamples().filter(({ language }) => language === "ts");
    put(project, {
      "package.json": JSON.stringify({ type: "module" }),
      "tsconfig.json": JSON.stringify(TSCONFIG),
      ...Object.fromEntries(examples.map(({ place, code }) => [`${place.replaceAll(/\W/g, "-")}.ts`, code])),
    });
    cpSync(packageFile("examples/agents"), project, { recursive: true });
    cpSync(packageFile("tests/package/fixtures"), project, { recursive: true });
    await runIn(project, ["npm", "install", await pack("./sdk", scratch()), "typescript@7", "@types/node@26"]);
    typeErrors = await runIn(project, ["npx", "tsc"]).catch((error) => `${error.stdout}${error.message}`);
  });

  it("type-checks a user's program and the manual's examples, its own declarations included", () => {
    assert.equal(typeErrors, "");
  });

  it("brings none of the server's packages", () => {
    const installed = (name: string) => existsSync(join(project, "node_modules", name));
    assert.deepEqual(["bouts-sdk", "bouts", "koa", "pg", "zod", "esbuild"].filter(installed), ["bouts-sdk"]);
  });

  it("plays a bout", async () => {
    const settings = { BOUTS_URL: arena.url, BOUTS_API_KEY: (await arena.user()).key };
    const output = await runIn(project, ["node", "consumer.js"], settings);
    assert.match(output, /^closed, objective 12\.5/);
  });
});
