// On a full host, sandboxes give way to the server and Postgres, so that a read doesn't wait for a core at every hop.
// A test's clock leaves out the time that its sandboxes wait.
import { writeFileSync } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { unlessGone } from "./procfs.ts";

/** A third of the usual share. Much less would let the host's other work starve scoring. */
const NICENESS = 5;
const LOWEST = 19;

/** Its children inherit this, and can't undo it. */
export function lowerPriority(pid: number): void {
  unlessGone(() => setPriority(pid, Math.min(LOWEST, getPriority() + NICENESS)));
  lowerSessionPriority(pid);
}

/**
 * Some kernels share the cores among sessions first, and each sandbox is a session. Where they don't, the file is missing.
 * They refuse an ordinary user more than ten changes a second.
 */
export function lowerSessionPriority(pid: number): void {
  unlessGone(() => writeFileSync(`/proc/${pid}/autogroup`, String(NICENESS), { flag: "r+" }));
}
