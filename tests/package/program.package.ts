import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "mocha";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { useScratch } from "../sdk/scratch.ts";
import { pack, runIn } from "./projects.ts";

describe("the installed program", function () {
  this.timeout(600_000);
  const scratch = useScratch();
  let packed: string;
  let cloned: Promise<string>;

  async function install(source: string) {
    const project = scratch();
    // Without a package.json here, npm would install into any folder above that has one.
    await runIn(project, ["npm", "install", "--prefix", project, source]);
    return project;
  }

  async function assertDemoPlays(project: string) {
    const [, first, second] = /Scores: (\d+) -> (\d+)/.exec(await runIn(project, ["npx", "bouts", "demo"])) ?? [];
    assert.ok(Number(first) < Number(second));
  }

  before(async () => {
    const head = (await runIn(packageFile("."), ["git", "rev-parse", "HEAD"])).trim();
    // This is the slow one, since npm installs the development packages to build it. It runs beside the others.
    cloned = install(`git+file://${packageFile(".")}#${head}`);
    cloned.catch(() => {});
    packed = await install(await pack(".", scratch()));
  });

  it("plays the demo when installed from npm pack", () => assertDemoPlays(packed));

  it("ships every file of the examples", async () => {
    const files = (await runIn(packageFile("."), ["git", "ls-files", "-z", "examples"])).split("\0");
    assert.deepEqual(
      files.filter((file) => !existsSync(join(packed, "node_modules/bouts", file))),
      [],
    );
  });

  /** Runs the demo in a view of this machine in which `hiding` has taken something away. */
  function demoWithout(hiding: string[]) {
    return runIn(packed, [
      "bwrap",
      "--dev-bind",
      "/",
      "/",
      ...hiding,
      process.execPath,
      "node_modules/.bin/bouts",
      "demo",
    ]);
  }

  function hidingProgram(program: RegExp) {
    const links = readdirSync("/usr/bin").flatMap((name) =>
      program.test(name) ? [] : ["--symlink", `/usr/bin/.all/${name}`, `/usr/bin/${name}`],
    );
    return ["--tmpfs", "/usr/bin", "--ro-bind", "/usr/bin", "/usr/bin/.all", ...links];
  }

  it("says how to install Postgres when it is missing", async () => {
    await assert.rejects(demoWithout(["--tmpfs", "/usr/lib/postgresql"]), {
      code: 1,
      stderr: /apt-get install postgresql/,
    });
  });

  it("says how to install bubblewrap when it is missing", async () => {
    await assert.rejects(demoWithout(hidingProgram(/^bwrap$/)), { code: 1, stderr: /apt-get install bubblewrap/ });
  });

  it("says what Python it needs when there is none", async () => {
    const stderr = /python3 is missing.*Put Python 3\.15 or later first on the PATH/s;
    await assert.rejects(demoWithout([...hidingProgram(/^python/), "--setenv", "PATH", "/usr/bin"]), {
      code: 1,
      stderr,
    });
  });

  it("plays the demo when installed from a git URL", async () => assertDemoPlays(await cloned));
});
