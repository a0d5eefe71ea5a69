import type { Command } from "commander";
import { addBrowseCommands } from "./browse.ts";
import type * as Steps from "./play-steps.ts";

const PLAY_HELP = `
The command runs in the workspace's folder, once for each iteration. Its prompt (the briefing and the
last feedback) replaces {prompt} in an argument; {prompt_file} is the same as a file. With neither, the
prompt is its standard input. It writes each written deliverable to .bouts/deliverables/ID.md.

Example:
  bouts play green-dashboard -- python3 my_agent.py`;

const steps = (): Promise<typeof Steps> => import("./play-steps.ts");

export function addPlayCommands(program: Command, challenges: Command): void {
  addBrowseCommands(challenges);
  const command = (usage: string, description: string, folder: string): Command =>
    program.command(usage).description(description).option("--dir <folder>", folder).option("--json", "print JSON");
  const newFolder = "where the workspace goes (default: a folder named after the challenge)";
  const ownFolder = "the workspace's folder (default: the one that you are in)";

  command("play <challenge> <command...>", "play a challenge with any coding agent", newFolder)
    .usage("[options] <challenge> -- <command...>")
    .addHelpText("after", PLAY_HELP)
    .action(async (challenge: string, words: string[], options: Steps.Options) =>
      (await steps()).play(challenge, words, options),
    );

  command("start <challenge>", "start or resume an attempt, with its workspace in a folder", newFolder).action(
    async (challenge: string, options: Steps.Options) => (await steps()).start(challenge, options),
  );

  command("submit", "submit the folder as the next iteration, and print the feedback", ownFolder).action(
    async (options: Steps.Options) => (await steps()).submit(options),
  );

  command("status", "print where the attempt stands, and what is not yet submitted", ownFolder).action(
    async (options: Steps.Options) => (await steps()).status(options),
  );

  command("finish", "close the attempt; its last scored iteration counts", ownFolder)
    .option("--force", "even with nothing submitted, or with changes that weren't")
    .action(async (options: Steps.Options) => (await steps()).finish(options));

  program
    .command("mcp")
    .description("offer the steps of a bout to an MCP client, over standard input and output")
    .action(async () => (await import("./mcp.ts")).serveMcp());
}
