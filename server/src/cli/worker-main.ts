// What runs in the process of `worker-process.ts`. It is an entry point of the build.
import { reportFailure } from "./failure.ts";
import { stopSignal } from "./stop-signal.ts";
import type { WorkerOptions } from "./worker-process.ts";

try {
  const given = new Promise<WorkerOptions>((resolve) => process.once("message", resolve));
  const [options, { startServer }] = await Promise.all([given, import("./server.ts")]);
  const stopped = stopSignal();
  const server = await startServer({ ...options, role: "worker" });
  process.send?.(server.services.scoringSlots > 0);
  await stopped;
  await server.stop();
} catch (error) {
  reportFailure(error);
}
