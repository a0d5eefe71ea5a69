import { existsSync } from "node:fs";
import { Option, type Command } from "commander";
import { credentialsFile, updateCredentials } from "../accounts/credentials.ts";
import { restartWithServerHeap } from "./heap.ts";
import type { Server, ServerOptions } from "./server.ts";
import { stopSignal } from "./stop-signal.ts";

type Role = NonNullable<ServerOptions["role"]>;

function announce({ url, firstKeys, services }: Server, role: Role): void {
  const { dataFolder, host, publicUrl } = services.settings;
  const file = credentialsFile(dataFolder);
  if (firstKeys) {
    console.log(`Made the first keys:\n  admin key  ${firstKeys.admin_key}\n  agent key  ${firstKeys.agent_key}`);
    console.log(`  agent id   ${firstKeys.agent_id}`);
  }
  if (role === "worker") return console.log("A Bouts worker is running.");
  if (existsSync(file)) {
    updateCredentials(dataFolder, { url });
    console.log(`Commands on this machine find their keys in ${file}`);
  }
  if (publicUrl === undefined && ["0.0.0.0", "::"].includes(host)) {
    console.log("For clients on other machines, set BOUTS_PUBLIC_URL: links and workspace_url are made from it.");
  }
  console.log(`Bouts is serving at ${publicUrl ?? url}`);
}

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("run the arena until Ctrl-C; docs/operating.md lists the settings")
    .addOption(new Option("--role <role>", "which part to run").choices(["all", "api", "worker"]).default("all"))
    .action(async ({ role }: { role: Role }) => {
      restartWithServerHeap();
      const stopped = stopSignal();
      const workerProcess = role === "all" ? (await import("./worker-process.ts")).forkWorker() : undefined;
      let server: Server | undefined;
      try {
        const { startServer } = await import("./server.ts");
        const part = workerProcess ? "api" : role;
        server = await startServer({ env: process.env, role: part, workerProcess, mustScore: role === "worker" });
        announce(server, role);
        await stopped;
      } finally {
        await (server ?? workerProcess)?.stop();
      }
    });
}
