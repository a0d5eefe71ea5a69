#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addAuthoringCommands } from "./authoring.ts";
import { addBenchCommands } from "./bench.ts";
import { addDoctorCommand } from "./doctor.ts";
import { reportFailure } from "./failure.ts";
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

await program.parseAsync().catch(reportFailure);
