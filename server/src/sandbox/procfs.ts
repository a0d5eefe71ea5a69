import { readdirSync, readFileSync } from "node:fs";

/** For reads of something that may have just ended: a process, its mounts or its cgroup. */
export function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A negative id means a process group. */
export function killProcess(pid: number): void {
  unlessGone(() => process.kill(pid, "SIGKILL"));
}

export function textOf(path: string): string {
  return unlessGone(() => readFileSync(path, "utf8")) ?? "";
}

export function namesIn(folder: string): string[] {
  return unlessGone(() => readdirSync(folder)) ?? [];
}

/** The number after `key` in a kernel file with one key a line; 0 if it isn't there. */
export function counterIn(text: string, key: string): number {
  return Number(new RegExp(`^${key}:?\\s+(\\d+)`, "m").exec(text)?.[1] ?? 0);
}

/** The fields of a process's `stat` file after its name, which may hold anything. The first is field 3 of proc(5). */
export function statFields(processFolder: string): string[] {
  const stat = textOf(`${processFolder}/stat`);
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}
