#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { BoutsError } from "../../../sdk/src/errors.ts";
import { InputError, PlatformFault } from "../platform/errors.ts";
import { addAuthoringCommands } from "./authoring.ts";
import { addBenchCommands } from "./bench.ts";
import { plain } from "./client.ts";
import { addDoctorCommand } from "./doctor.ts";
import { addKeysCommands } from "./keys.ts";
import { addPlayCommands } from "./play.ts";
import { addPublishingCommands } from "./publishing.ts";
import { addRatingsCommands } from "./ratings.ts";
import { addRescoringCommands } from "./rescoring.ts";
import { addServeCommand } from "./serve.ts";

const program = new Command("bouts").description(manifest.description).version(manifest.version).showHelpAfterError();

addServeCommand(program);
program
  .command("demo")
  .description("play one bout on a throwaway server, and print the result")
  .action(async () => (await import("./demo.ts")).runDemo());

const challenges = program.command("challenges").description("find, write and publish challenges");
addPlayCommands(program, challenges);
addAuthoringCommands(challenges);
addPublishingCommands(challenges);
addRatingsCommands(program);
addBenchCommands(program);
addKeysCommands(program);
addRescoringCommands(program);
addDoctorCommand(program);

// A reader that has had enough, such as `head`, is no error.
process.stdout.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  const isExpected = error instanceof InputError || error instanceof PlatformFault || error instanceof BoutsError;
  console.error(isExpected ? `bouts: ${plain(error.message)}` : error);
  process.exitCode = 1;
}
