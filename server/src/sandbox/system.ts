import { execFile } from "node:child_process";
import { constants, existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { PlatformFault } from "../platform/errors.ts";
import { packageFile } from "../platform/package-files.ts";
import { leftoversIn, ownedName } from "./leftovers.ts";
import { unlessGone } from "./procfs.ts";
import { findPython, type Python } from "./python.ts";
import { installAdvice } from "./remedies.ts";

/** What every sandbox on this host has in common. */
export interface System {
  /** The path of the program. */
  bubblewrap: string;
  /** bubblewrap's options for the read-only part of the file system. */
  mounts: string[];
  /** The host user to run as, where the server is root. */
  user: { uid: number; gid: number } | undefined;
  close(): Promise<void>;
}

/** In a range that Debian and systemd give to no account, yet within the 65,536 ids of a rootless container. */
const SANDBOX_ID = 65_530;

export const TIME_ZONES = "/usr/share/zoneinfo";

const SYSTEM_PATHS = [
  "/usr/bin",
  "/usr/lib",
  "/usr/lib64",
  "/usr/share/nodejs",
  TIME_ZONES,
  "/bin",
  "/lib",
  "/lib64",
  "/etc/alternatives",
  "/etc/ld.so.cache",
];

const WRITABLE_FOLDERS = ["/workspace", "/tmp"];

export function findBubblewrap(): string | undefined {
  return ["/usr/local/bin/bwrap", "/usr/bin/bwrap"].find((path) => existsSync(path));
}

export async function openSystem(hidden: readonly string[]): Promise<System> {
  if (process.platform !== "linux")
    throw new PlatformFault(`The sandbox needs Linux, and this is ${process.platform}.`);
  const bubblewrap = findBubblewrap();
  if (bubblewrap === undefined) throw new PlatformFault(`bubblewrap is missing. ${installAdvice("bubblewrap")}`);

  const user = process.getuid?.() === 0 ? { uid: SANDBOX_ID, gid: SANDBOX_ID } : undefined;
  const copies = join(tmpdir(), ownedName());
  const [python] = await Promise.all([findPython(), Promise.allSettled(leftoversIn(tmpdir()).map(removeFolder))]);
  if (isWithin(python.program, WRITABLE_FOLDERS)) {
    const reason = `a sandbox has a ${WRITABLE_FOLDERS.join(" and a ")} of its own`;
    throw new PlatformFault(`${python.program} can't be used, because ${reason}. Install Python in another folder.`);
  }
  // bubblewrap opens each source by its path, even one given as a descriptor, and does so as the sandbox's user.
  const sourceOf = async (path: string, wanted?: (path: string) => boolean): Promise<string> =>
    user && !isOpenToAll(path) ? copyForAll(path, join(copies, path.replaceAll("/", "-")), wanted) : path;

  const paths = SYSTEM_PATHS.filter((path) => existsSync(path));
  const systemBound = paths.filter((path) => !lstatSync(path).isSymbolicLink());
  const mounts = paths.flatMap((path) =>
    systemBound.includes(path) ? ["--ro-bind", path, path] : ["--symlink", readlinkSync(path), path],
  );

  // Python keeps its place, because many builds find their shared libraries by an absolute path.
  const bound = [...systemBound];
  const libraries = dirname(python.library);
  for (const path of [python.program, libraries].filter((path) => !isWithin(path, systemBound))) {
    const source = await sourceOf(path, (inner) => isPartOf(python, inner));
    mounts.push("--ro-bind", source, path);
    // A copy holds nothing that must be covered up.
    if (source === path) bound.push(path);
  }
  for (const name of ["python3", "python"]) mounts.push("--symlink", python.program, `/runtime/bin/${name}`);

  // Installed packages would make a score depend on the host.
  const packages = ["/usr/lib/node_modules", join(libraries, "node_modules"), ...python.packageFolders];
  const secrets = [packageFile("."), homedir(), ...packages, ...hidden];
  const real = new Set(secrets.flatMap((path) => unlessGone(() => realpathSync(path)) ?? []));
  const exposed = [...real].filter((path) => isWithin(path, bound));
  const covered = exposed.filter((path) => !exposed.some((other) => isInside(path, other)));
  mounts.push(...covered.flatMap((path) => ["--tmpfs", path, "--remount-ro", path]));

  // Node doesn't keep its place, so it needs its libraries beside it even if they show among Python's.
  const isShown = (path: string): boolean => isWithin(path, systemBound) && !isWithin(path, covered);
  for (const [inside, path] of await nodeFiles(isShown)) {
    const source = await sourceOf(path);
    mounts.push(source === path && isShown(path) ? "--symlink" : "--ro-bind", source, `/runtime/${inside}`);
  }
  return { bubblewrap, mounts, user, close: () => removeFolder(copies) };
}

/** Whether Python needs this path of its installation: its program, a shared library, or the standard library. */
function isPartOf({ program, library }: Python, path: string): boolean {
  if (isInside(path, library))
    return !/^\/(site-packages$|test$|config-)|\.opt-\d\.pyc$/.test(path.slice(library.length));
  return [program, library, dirname(library)].includes(path) || /\.so(\.|$)/.test(basename(path));
}

/** This process's Node and the libraries that it brings along, by their place under `/runtime`. */
async function nodeFiles(isShown: (path: string) => boolean): Promise<Map<string, string>> {
  const files = new Map([["bin/node", process.execPath]]);
  if (isShown(process.execPath)) return files;
  // ldd fails on a static program, which has no libraries.
  const { stdout } = await promisify(execFile)("ldd", [process.execPath]).catch(() => ({ stdout: "" }));
  for (const [, name, path = ""] of stdout.matchAll(/^\s*([^\s/]+) => (\/.*) \(0x/gm)) {
    if (!isShown(realpathSync(path))) files.set(`lib/${name}`, realpathSync(path));
  }
  return files;
}

function isInside(path: string, folder: string): boolean {
  return path.startsWith(`${folder}/`);
}

function isWithin(path: string, places: readonly string[]): boolean {
  return places.some((place) => path === place || isInside(path, place));
}

function isOpenToAll(path: string): boolean {
  const stats = statSync(path);
  const needed = stats.isDirectory() ? constants.S_IXOTH : constants.S_IROTH;
  return (stats.mode & needed) !== 0 && (path === "/" || isOpenToAll(dirname(path)));
}

/** Times are kept, because Python's bytecode is good only for a source of the same time. */
async function copyForAll(path: string, copy: string, filter?: (path: string) => boolean): Promise<string> {
  const mode = constants.COPYFILE_FICLONE;
  await cp(path, copy, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, mode, filter });
  await promisify(execFile)("chmod", ["--recursive", "a+rX", dirname(copy)]);
  return copy;
}

function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}
