import { Command } from "commander";

await new Command("bouts").parseAsync();
