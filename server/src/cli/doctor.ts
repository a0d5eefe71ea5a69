import { spawnSync } from "node:child_process";
import { release } from "node:os";
import type { Command } from "commander";
import { messageOf } from "../platform/errors.ts";

interface Check {
  name: string;
  ok: boolean;
  /** What was found and, if that is a problem, how to fix it. */
  detail: string;
}

interface Diagnosis {
  ok: boolean;
  /** `null` if no sandbox could be made. */
  capping: string | null;
  checks: Check[];
}

const OLDEST_NODE = "26";

const FALLBACK_ADVICE =
  "No cgroup is writable, so the memory cap is checked every 50 ms rather than enforced by the kernel. Before you take " +
  'code from strangers, give Bouts a cgroup: "Delegate=yes" in its systemd unit. See docs/sandbox.md.';

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("check that this host can run the server, and say how to fix what it finds")
    .option("--json", "print the findings as JSON")
    .action(async ({ json }: { json?: boolean }) => {
      const diagnosis = await diagnose();
      console.log(json ? JSON.stringify(diagnosis, null, 2) : diagnosis.checks.map(lineOf).join("\n"));
      if (!diagnosis.ok) process.exitCode = 1;
    });
}

function lineOf({ name, ok, detail }: Check): string {
  const start = (ok ? "ok" : "FAIL").padEnd(6) + name.padEnd(12);
  return start + detail.replaceAll("\n", `\n${" ".repeat(start.length)}`);
}

async function diagnose(): Promise<Diagnosis> {
  const checks = [await checkLinux(), checkNode()];
  let capping = null;
  if (process.platform === "linux") {
    const { findBubblewrap } = await import("../sandbox/system.ts");
    const sandbox = await checkSandbox();
    capping = sandbox.capping;
    checks.push(
      await checkProgram("bubblewrap", findBubblewrap()),
      await checkPython(),
      await checkPostgres(),
      ...sandbox.checks,
    );
  }
  return { ok: checks.every((check) => check.ok), capping, checks };
}

async function checkLinux(): Promise<Check> {
  const ok = process.platform === "linux";
  const fix = `This is ${process.platform}. Run the server in a Linux VM or WSL 2; the client commands run anywhere.`;
  return { name: "linux", ok, detail: ok ? release() : fix };
}

function checkNode(): Check {
  const { node } = process.versions;
  const ok = node.localeCompare(OLDEST_NODE, "en", { numeric: true }) >= 0;
  return { name: "node", ok, detail: ok ? node : `${node} is too old. Install Node ${OLDEST_NODE} or later.` };
}

/** `name` is also the name of the program's package. */
async function checkProgram(name: string, path: string | undefined): Promise<Check> {
  const { installAdvice } = await import("../sandbox/remedies.ts");
  const run = path === undefined ? undefined : spawnSync(path, ["--version"], { encoding: "utf8" });
  if (run?.status === 0) return { name, ok: true, detail: `${run.stdout.trim()}, at ${path}` };
  return { name, ok: false, detail: `Missing, or it doesn't run. ${installAdvice(name)}` };
}

async function checkPython(): Promise<Check> {
  const { findPython } = await import("../sandbox/python.ts");
  return findPython().then(
    ({ version, program }) => ({ name: "python3", ok: true, detail: `Python ${version}, at ${program}` }),
    (error: unknown) => ({ name: "python3", ok: false, detail: messageOf(error) }),
  );
}

async function checkPostgres(): Promise<Check> {
  const name = "postgresql";
  if (process.env.DATABASE_URL) return { name, ok: true, detail: "Not needed, because DATABASE_URL is set." };
  const { findPostgresPrograms } = await import("../platform/cluster.ts");
  const folder = findPostgresPrograms();
  const check = await checkProgram(name, folder && `${folder}/postgres`);
  return check.ok ? check : { ...check, detail: `${check.detail} Or set DATABASE_URL.` };
}

async function checkSandbox(): Promise<Omit<Diagnosis, "ok">> {
  const { openSandboxHost } = await import("../sandbox/host.ts");
  try {
    const host = await openSandboxHost();
    await host.close();
    const { capping } = host;
    const advice = capping === "rlimits and a watchdog" ? `\n${FALLBACK_ADVICE}` : "";
    const checks = [
      { name: "sandbox", ok: true, detail: "The self-test passed." },
      { name: "capping", ok: true, detail: capping + advice },
    ];
    return { capping, checks };
  } catch (error) {
    return { capping: null, checks: [{ name: "sandbox", ok: false, detail: messageOf(error) }] };
  }
}
