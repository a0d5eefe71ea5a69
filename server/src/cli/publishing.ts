import type { Command } from "commander";
import type { ChallengeUpdate } from "../../../generated/types.ts";
import { connect, print, type JsonOption } from "./client.ts";

export function addPublishingCommands(challenges: Command): void {
  challenges
    .command("add <dir...>")
    .description("publish challenge folders, or folders of them; a changed one becomes a new revision")
    .option("--json", "print JSON")
    .action(async (dirs: string[], options: JsonOption) =>
      (await import("./add-challenges.ts")).addChallenges(dirs, options),
    );

  const listing = (verb: string, description: string, field: keyof ChallengeUpdate): void => {
    challenges
      .command(`${verb} <challenge>`)
      .description(description)
      .option("--undo", "undo that")
      .option("--json", "print JSON")
      .action(async (id: string, options: JsonOption & { undo?: boolean }) => {
        const challenge = await (await connect("admin")).challenges.update(id, { [field]: !options.undo });
        print(options, challenge, ({ title }) => `${title} is ${options.undo ? "no longer " : ""}${field}.`);
      });
  };
  listing("feature", "feature a challenge, by id or slug", "featured");
  listing("retire", "stop new attempts at a challenge, by id or slug", "retired");
}
