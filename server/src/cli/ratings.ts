import type { Command } from "commander";

export function addRatingsCommands(_program: Command): void {}
