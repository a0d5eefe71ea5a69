// The Python and Go tools of these tests. They are installed outside the checkout, once.
import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { packageFile } from "../../server/src/platform/package-files.ts";

/** A first run downloads and compiles, perhaps on a busy host. */
export const SLOW_MS = 15 * 60_000;

const REQUIREMENTS = packageFile("tests/interop/requirements.txt");

/** Runs a program to its end, and fails with all that it printed unless it succeeds. */
export function run(command: string[], { cwd, env }: { cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  const [program, ...args] = command;
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 26, timeout: SLOW_MS };
  return new Promise<{ stdout: string; stderr: string }>((resolve, reject) => {
    execFile(program, args, options, (error, stdout, stderr) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve({ stdout, stderr });
    });
  });
}

function succeeds(program: string, ...args: string[]) {
  return spawnSync(program, args).status === 0;
}

/** Gives the environment in which the pinned Python tools are first on the PATH. */
export async function pythonTools() {
  const pins = createHash("sha256").update(readFileSync(REQUIREMENTS)).digest("hex").slice(0, 12);
  const venv = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "bouts-interop", `python-${pins}`);
  const whole = join(venv, "installed");
  if (!existsSync(whole)) {
    assert.ok(
      succeeds("python3", "-c", "import ensurepip, sys; assert sys.version_info >= (3, 15)"),
      "These tests need Python 3.15 or later, with its venv module.",
    );
    console.error(`Installing the Python tools into ${venv}.`);
    await run(["python3", "-m", "venv", "--clear", venv]);
    await run([join(venv, "bin/pip"), "install", "--quiet", "--requirement", REQUIREMENTS]);
    writeFileSync(whole, "");
  }
  return { PATH: `${join(venv, "bin")}:${process.env.PATH}`, PIP_DISABLE_PIP_VERSION_CHECK: "1" };
}

/** Go keeps its modules in a cache of its own. */
export function requireGo() {
  assert.ok(succeeds("go", "version"), "These tests need Go 1.27 or later on the PATH: see https://go.dev/doc/install");
}
