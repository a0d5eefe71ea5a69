import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { namesIn, statFields } from "./procfs.ts";

const START_TIME_FIELD = 19;

/** A process id is reused, but not together with its start time. A zombie has none. */
function startTimeOf(pid: string): string | undefined {
  const fields = statFields(`/proc/${pid}`);
  return fields[0] === "Z" ? undefined : fields[START_TIME_FIELD];
}

const prefix = `bouts-sandbox-${statSync("/proc/self/ns/pid", { throwIfNoEntry: false })?.ino}-`;
const owner = `${process.pid}-${startTimeOf("self")}`;

/** A fresh name for a cgroup or a folder, which says what process it belongs to. */
export function ownedName(): string {
  return `${prefix}${owner}-${randomBytes(6).toString("hex")}`;
}

/** What dead servers left in `folder`. Servers in another PID namespace can't be seen, so theirs are left alone. */
export function leftoversIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => {
      const [pid = "", startTime] = name.slice(prefix.length).split("-");
      return name.startsWith(prefix) && startTimeOf(pid) !== startTime;
    })
    .map((name) => join(folder, name));
}
