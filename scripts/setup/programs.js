import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const NO_SYSTEM_CLUSTER = "/etc/postgresql-common/createcluster.d/bouts.conf";

/** @param {string} program */
function onPath(program) {
  return (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));
}

function hasPostgres() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return onPath("initdb") || versions.some((version) => existsSync(join(DEBIAN_POSTGRES, version, "bin/initdb")));
}

/** By Debian's name for the package: how to tell that it is there, and Fedora's name for it. */
const PROGRAMS = {
  bubblewrap: { isThere: () => onPath("bwrap"), fedora: "bubblewrap" },
  postgresql: { isThere: hasPostgres, fedora: "postgresql-server" },
  "openssh-client": { isThere: () => onPath("sftp"), fedora: "openssh-clients" },
  chromium: { isThere: () => onPath("chromium"), fedora: "chromium" },
};

/** @param {string[]} args */
function aptGet(...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync("apt-get", ["-qq", "-o", "DPkg::Lock::Timeout=120", ...args], {
    env,
    stdio: ["ignore", "ignore", 2],
  });
}

/** @param {string[]} names */
function aptInstall(names) {
  console.error(`Installing from the system's packages: ${names.join(", ")}.`);
  // Debian would make a system-wide cluster and start it. Bouts runs its own.
  if (names.includes("postgresql")) {
    mkdirSync(dirname(NO_SYSTEM_CLUSTER), { recursive: true });
    writeFileSync(NO_SYSTEM_CLUSTER, "create_main_cluster = false\n");
  }
  try {
    aptGet("update");
    return aptGet("install", "--yes", "--no-install-recommends", ...names).status === 0;
  } finally {
    rmSync(NO_SYSTEM_CLUSTER, { force: true });
  }
}

/**
 * Installs those of the system packages that are missing, or says how to.
 * @param {(keyof typeof PROGRAMS)[]} wanted
 */
export function installPrograms(wanted) {
  if (process.platform !== "linux") throw new Error("The Bouts server needs Linux. The client commands run anywhere.");
  const missing = wanted.filter((name) => !PROGRAMS[name].isThere());
  if (missing.length === 0) return;
  if (process.getuid?.() === 0 && onPath("apt-get") && aptInstall(missing)) return;
  const command = onPath("dnf")
    ? `sudo dnf install ${missing.map((name) => PROGRAMS[name].fedora).join(" ")}`
    : `sudo apt-get update && sudo apt-get install ${missing.join(" ")}`;
  throw new Error(`Bouts needs ${missing.join(", ")}, and can't install them itself here. Run:\n\n  ${command}\n`);
}
