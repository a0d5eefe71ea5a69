// What runs in the process of `worker-process.ts`. It is an entry point of the build.
import { reportFailure } from "./failure.ts";
import { stopSignal } from "./stop-signal.ts";
import type { WorkerSettings } from "./worker-process.ts";

// The server was killed, and nothing of it may stay behind.
process.on("disconnect", () => process.exit(1));

try {
  const settings = new Promise<WorkerSettings>((resolve) => process.once("message", resolve));
  const [env, { startServer }] = await Promise.all([settings, import("./server.ts")]);
  const stopped = stopSignal();
  const server = await startServer({ env, role: "worker" });
  process.send?.("ready");
  await stopped;
  await server.stop();
} catch (error) {
  reportFailure(error);
}
process.channel?.unref();
