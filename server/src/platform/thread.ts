import { extname } from "node:path";
import type { Tinypool } from "tinypool";

/** A function that runs on a thread of its own. The thread starts with the first task. */
export interface Thread<Task, Result> {
  /** The task is copied, but for the memory in `moved`, which this thread loses. */
  run(task: Task, moved?: ArrayBuffer[]): Promise<Result>;
  close(): Promise<void>;
}

async function startPool(filename: URL, onBroken: () => void): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename,
    minThreads: 1,
    maxThreads: 1,
    // A task may mostly wait, as a model judge does, and needs the thread's event loop to do so.
    concurrentTasksPerWorker: Infinity,
    useAtomics: false,
  });
  // An error with no task to blame, as when the thread's code can't be loaded. The pool would take no more tasks.
  return pool.on("error", () => {
    onBroken();
    pool.destroy().catch(() => {});
  });
}

/** The function is the default export of `entry`, which lies beside `caller` in the source and in the build alike. */
export function openThread<Task, Result>(caller: ImportMeta, entry: string): Thread<Task, Result> {
  const filename = new URL(`${entry}${extname(caller.filename)}`, caller.url);
  let pool: Promise<Tinypool> | undefined;
  return {
    async run(task, moved = []) {
      pool ??= startPool(filename, () => (pool = undefined));
      return (await pool).run(task, { transferList: { transfer: moved } });
    },
    async close() {
      await (await pool)?.destroy();
    },
  };
}
