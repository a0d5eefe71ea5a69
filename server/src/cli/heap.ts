import { packageFile } from "../platform/package-files.ts";

const HEAP_FLAGS = [
  // When a few requests wait on a cold cache, V8 can decide for good that requests live long. It then spends a fifth of a
  // busy server's time on moving them to the old heap.
  "--no-allocation-site-pretenuring",
  // On a host with much memory, V8 would take twice this for new objects, and let the old heap grow fourfold between
  // collections.
  "--max-semi-space-size=16",
  "--heap-growing-percent=30",
  // Large replies count against the old heap while they are still new. Without this floor, every few dozen would set off
  // a full collection, which shows in the slowest reads.
  "--initial-old-space-size=112",
  // One helper thread for each other core. Node's usual four crowd the main thread off a small host while they collect.
  "--v8-pool-size=0",
];

/**
 * V8 sizes its heap as it starts, so this replaces the process with one that has a server's settings, under the same id.
 * Options that the operator gave to Node come later, and so win.
 */
export function restartWithServerHeap(): void {
  if (process.platform !== "linux" || HEAP_FLAGS.every((flag) => process.execArgv.includes(flag))) return;
  const options = [...HEAP_FLAGS, ...process.execArgv];
  process.execve?.(process.execPath, [
    process.execPath,
    ...options,
    packageFile("dist/main.js"),
    ...process.argv.slice(2),
  ]);
}
