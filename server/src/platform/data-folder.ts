import { chmodSync, linkSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InputError, messageOf } from "./errors.ts";

export function dataFolderFrom(env: NodeJS.ProcessEnv): string {
  if (env.BOUTS_DATA_DIR) return resolve(env.BOUTS_DATA_DIR);
  if (process.getuid?.() === 0) return "/var/lib/bouts";
  return join(env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "bouts");
}

export function makeDataFolder(path: string): void {
  try {
    if (mkdirSync(path, { recursive: true })) chmodSync(path, 0o700);
  } catch (error) {
    throw new InputError(`Can't make the data folder (${messageOf(error)}). Set BOUTS_DATA_DIR to a writable folder.`);
  }
}

/**
 * Writes an owner-only file so that no reader, and no crash, sees half of it.
 * With `keep`, a file that is there already wins, even against a process that writes at the same moment.
 */
export function writePrivateFile(path: string, content: string, existing: "keep" | "replace"): void {
  const draft = `${path}.${crypto.randomUUID()}`;
  try {
    writeFileSync(draft, content, { mode: 0o600, flush: true });
    (existing === "keep" ? linkSync : renameSync)(draft, path);
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "EEXIST") return;
    throw new InputError(`Can't write ${path} (${messageOf(error)}). Set BOUTS_DATA_DIR to a writable folder.`);
  } finally {
    rmSync(draft, { force: true });
  }
}
