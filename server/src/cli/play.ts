import type { Command } from "commander";

export function addPlayCommands(_program: Command, _challenges: Command): void {}
