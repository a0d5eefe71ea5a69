import type { Command } from "commander";

export function addWebhooksCommands(_program: Command): void {}
