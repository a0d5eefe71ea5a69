import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { createGrader } from "../grading/grader.ts";
import type { Grader } from "../grading/types.ts";
import { openSandboxHost } from "../sandbox/host.ts";
import type { SandboxHost } from "../sandbox/types.ts";

/** Lends `work` a grader on this host, with no server, and leaves no sandbox behind. */
export async function withLocalGrader<T>(work: (grader: Grader, host: SandboxHost) => Promise<T>): Promise<T> {
  const host = await openSandboxHost();
  try {
    const grader = createGrader(host);
    try {
      return await work(grader, host);
    } finally {
      await grader.close();
    }
  } finally {
    await host.close();
  }
}

/** Like `Promise.all` over `items.map`, with one job a core. A rejection drops the jobs that haven't started. */
export async function mapOnEachCore<Item, Result>(
  items: readonly Item[],
  job: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(availableParallelism());
  try {
    return await limit.map(items, job);
  } finally {
    limit.clearQueue();
  }
}
