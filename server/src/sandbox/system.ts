import { execFile } from "node:child_process";
import { constants, existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { chmod, copyFile, mkdir, rm } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { PlatformFault } from "../platform/errors.ts";
import { packageFile } from "../platform/package-files.ts";
import { leftoversIn, ownedName } from "./leftovers.ts";
import { unlessGone } from "./procfs.ts";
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

const SYSTEM_PATHS = [
  "/usr/bin",
  "/usr/lib",
  "/usr/lib64",
  "/usr/share/nodejs",
  "/usr/share/zoneinfo",
  "/bin",
  "/lib",
  "/lib64",
  "/etc/alternatives",
  "/etc/ld.so.cache",
];

/** Packages installed with `npm install -g` would make a score depend on the host. */
const GLOBAL_PACKAGES = "/usr/lib/node_modules";

export function findBubblewrap(): string | undefined {
  return ["/usr/local/bin/bwrap", "/usr/bin/bwrap"].find((path) => existsSync(path));
}

export async function openSystem(hidden: readonly string[]): Promise<System> {
  if (process.platform !== "linux")
    throw new PlatformFault(`The sandbox needs Linux, and this is ${process.platform}.`);
  const bubblewrap = findBubblewrap();
  if (bubblewrap === undefined) throw new PlatformFault(`bubblewrap is missing. ${installAdvice("bubblewrap")}`);

  const paths = SYSTEM_PATHS.filter((path) => existsSync(path));
  const bound = paths.filter((path) => !lstatSync(path).isSymbolicLink());
  const isBound = (path: string): boolean => bound.some((folder) => isInside(path, folder));
  const mounts = paths.flatMap((path) =>
    bound.includes(path) ? ["--ro-bind", path, path] : ["--symlink", readlinkSync(path), path],
  );

  const secrets = [packageFile("."), homedir(), GLOBAL_PACKAGES, ...hidden];
  const exposed = [...new Set(secrets.flatMap((path) => unlessGone(() => realpathSync(path)) ?? []))].filter(isBound);
  const covered = exposed.filter((path) => !exposed.some((other) => isInside(path, other)));
  mounts.push(...covered.flatMap((path) => ["--tmpfs", path, "--remount-ro", path]));

  const user = process.getuid?.() === 0 ? { uid: SANDBOX_ID, gid: SANDBOX_ID } : undefined;
  const copies = join(tmpdir(), ownedName());
  await Promise.allSettled(leftoversIn(tmpdir()).map(removeFolder));
  const isShown = (path: string): boolean => isBound(path) && !covered.some((folder) => isInside(path, folder));
  for (const [inside, path] of await nodeFiles(isShown)) {
    // bubblewrap opens each source by its path, even one given as a descriptor, and does so as the sandbox's user.
    const source =
      user && !isOpenToAll(path) ? await copyForAll(path, join(copies, inside.replaceAll("/", "-"))) : path;
    mounts.push(source === path && isShown(path) ? "--symlink" : "--ro-bind", source, `/runtime/${inside}`);
  }
  return { bubblewrap, mounts, user, close: () => removeFolder(copies) };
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

function isOpenToAll(path: string): boolean {
  const stats = statSync(path);
  const needed = stats.isDirectory() ? constants.S_IXOTH : constants.S_IROTH;
  return (stats.mode & needed) !== 0 && (path === "/" || isOpenToAll(dirname(path)));
}

async function copyForAll(path: string, copy: string): Promise<string> {
  await mkdir(dirname(copy), { recursive: true });
  await copyFile(path, copy, constants.COPYFILE_FICLONE);
  await Promise.all([chmod(dirname(copy), 0o755), chmod(copy, 0o755)]);
  return copy;
}

function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}
