import { execFileSync, spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { chownSync, closeSync, existsSync, mkdirSync, openSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeDataFolder } from "./data-folder.ts";
import { InputError } from "./errors.ts";

/** The private Postgres cluster in a data folder. */
export interface Cluster {
  url: string;
  stop(): Promise<void>;
}

// Postgres is handed its folder as a descriptor. That works where its user can't reach the folder by its path
// (under root's home, say), and where the path is too long for a Unix socket.
const FOLDER_INSIDE = "/proc/self/fd/3";
const START_TIMEOUT_MS = 120_000;

export function findPostgresPrograms(): string | undefined {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).toSorted((a, b) => Number(b) - Number(a)) : [];
  const candidates = [
    ...versions.map((version) => join(debian, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
  ];
  return candidates.find((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "postgres")));
}

/** A cluster opens only with the major version that made it. */
function programsFor(folder: string): string {
  const versionFile = join(folder, "PG_VERSION");
  const own = existsSync(versionFile) && `/usr/lib/postgresql/${readFileSync(versionFile, "utf8").trim()}/bin`;
  const programs = own && existsSync(join(own, "postgres")) ? own : findPostgresPrograms();
  if (programs) return programs;
  throw new InputError("Postgres is not installed. Run `apt-get install postgresql`, or set DATABASE_URL.");
}

/** Postgres won't run as root. */
function postgresUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const [, , uid, gid] = spawnSync("getent", ["passwd", "postgres"], { encoding: "utf8" }).stdout.split(":");
  if (!uid) throw new InputError("Postgres won't run as root. Add a user named postgres, or set DATABASE_URL.");
  return { uid: Number(uid), gid: Number(gid) };
}

/** The kernel tells the program to shut down when this process dies, however it dies. */
function launch(program: string, args: string[], folder: string, logFile: string): ChildProcess {
  const [directory, log] = [openSync(folder, "r"), openSync(logFile, "w", 0o600)];
  try {
    return spawn("setpriv", ["--pdeathsig", "INT", program, "-D", FOLDER_INSIDE, ...args], {
      ...postgresUser(),
      cwd: "/",
      env: { PATH: "/usr/bin:/bin" },
      detached: true,
      stdio: ["ignore", log, log, directory],
    });
  } finally {
    closeSync(directory);
    closeSync(log);
  }
}

function failure(logFile: string): InputError {
  const lastLines = readFileSync(logFile, "utf8").trim().split("\n").slice(-5).join("\n");
  return new InputError(`The private Postgres cluster didn't start. ${logFile} ends:\n${lastLines}`);
}

/** The cluster gets its real name only once it is whole, so a start that is cut short leaves nothing broken. */
async function initialise(programs: string, folder: string, logFile: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  const user = postgresUser();
  if (user) chownSync(draft, user.uid, user.gid);
  const args = ["--username=bouts", "--encoding=UTF8", "--locale=C", "--auth=trust"];
  const [code] = await once(launch(join(programs, "initdb"), args, draft, logFile), "exit");
  if (code !== 0) throw failure(logFile);
  renameSync(draft, folder);
}

/** The lock belongs to the descriptor, so it lasts exactly as long as this process keeps that open. */
function lock(dataFolder: string): number | undefined {
  const descriptor = openSync(join(dataFolder, "lock"), "a", 0o600);
  const { status, error } = spawnSync("flock", ["--nonblock", "3"], {
    stdio: ["ignore", "ignore", "ignore", descriptor],
  });
  if (status === 0) return descriptor;
  closeSync(descriptor);
  if (error) throw new InputError(`Can't run flock (${error.message}). Install util-linux.`);
  return undefined;
}

function isReady(folder: string, postgres: ChildProcess): boolean {
  try {
    const lines = readFileSync(join(folder, "postmaster.pid"), "utf8").split("\n");
    return Number(lines[0]) === postgres.pid && lines[7]?.trim() === "ready";
  } catch {
    return false;
  }
}

function hasExited(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

async function startPostgres(programs: string, folder: string, logFile: string): Promise<ChildProcess> {
  const args = ["-h", "", "-k", FOLDER_INSIDE, "-c", "max_connections=200"];
  let postgres = launch(join(programs, "postgres"), args, folder, logFile);
  const giveUp = Date.now() + START_TIMEOUT_MS;
  while (!isReady(folder, postgres)) {
    if (Date.now() > giveUp) {
      postgres.kill("SIGINT");
      throw failure(logFile);
    }
    if (hasExited(postgres)) {
      // After a SIGKILL of the last server, its Postgres may still be shutting down.
      if (!/already exists|still in use/.test(readFileSync(logFile, "utf8"))) throw failure(logFile);
      await sleep(200);
      postgres = launch(join(programs, "postgres"), args, folder, logFile);
    }
    await sleep(10);
  }
  return postgres;
}

function socketUrl(folder: string): string {
  return `postgresql://bouts@/postgres?host=${encodeURIComponent(folder)}`;
}

/** A data folder that root has copied belongs to root. */
function adopt(folder: string): void {
  const user = postgresUser();
  if (user && statSync(folder).uid === 0) execFileSync("chown", ["-R", `${user.uid}:${user.gid}`, folder]);
}

/** Starts Postgres, and starts it again whenever it dies. Returns the function that stops it for good. */
async function supervise(folder: string, logFile: string): Promise<() => Promise<void>> {
  const programs = programsFor(folder);
  if (!existsSync(folder)) await initialise(programs, folder, logFile);
  adopt(folder);
  let postgres = await startPostgres(programs, folder, logFile);
  const stop = new AbortController();
  const watching = (async () => {
    while (!stop.signal.aborted) {
      if (hasExited(postgres)) postgres = await startPostgres(programs, folder, logFile).catch(() => postgres);
      await sleep(1000, undefined, { signal: stop.signal }).catch(() => {});
    }
  })();
  return async () => {
    stop.abort();
    await watching;
    if (!hasExited(postgres) && postgres.kill("SIGINT")) await once(postgres, "exit");
  };
}

/** Starts the cluster, making it first if need be. With `join`, one that a server is running is used as it is. */
export async function openCluster(dataFolder: string, ifRunning: "refuse" | "join"): Promise<Cluster> {
  makeDataFolder(dataFolder);
  const folder = join(dataFolder, "postgres");
  const held = lock(dataFolder);
  if (held === undefined && ifRunning === "refuse") {
    throw new InputError(
      `Another Bouts server is already using the data folder ${dataFolder}. Stop it, or set BOUTS_DATA_DIR to ` +
        `another folder. To add a node to that arena, set DATABASE_URL to ${socketUrl(folder)}`,
    );
  }
  const stopPostgres =
    held === undefined
      ? undefined
      : await supervise(folder, join(dataFolder, "postgres.log")).catch((error: unknown) => {
          closeSync(held);
          throw error;
        });
  const directory = openSync(folder, "r");
  return {
    url: socketUrl(`/proc/${process.pid}/fd/${directory}`),
    async stop() {
      await stopPostgres?.();
      closeSync(directory);
      if (held !== undefined) closeSync(held);
    },
  };
}
