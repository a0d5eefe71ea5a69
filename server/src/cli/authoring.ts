import { type Command, InvalidArgumentError } from "commander";
import type { Language } from "../grading/types.ts";
import type { CheckOptions } from "./check-challenges.ts";
import type { ImportCommandOptions } from "./import-challenges.ts";

/** The commands under `bouts challenges` that need no server. */
export function addAuthoringCommands(challenges: Command): void {
  challenges
    .command("new")
    .description("start a challenge from a small one that passes the check")
    .argument("<dir>", "the folder to make; its name becomes the slug")
    .option("--language <language>", "javascript or python", parseLanguage, "javascript")
    .action(async (dir: string, options: { language: Language }) => {
      const { scaffoldChallenge } = await import("../challenges/scaffold.ts");
      const paths = await scaffoldChallenge(dir, options.language);
      console.log([`Made ${dir}:`, ...paths].join("\n  "));
      console.log(
        `Edit these files, then run: bouts challenges check ${/^[\w./-]+$/.test(dir) ? dir : JSON.stringify(dir)}`,
      );
    });

  challenges
    .command("check")
    .description("run the publish check on this machine")
    .argument("<dirs...>", "challenge folders, or folders of them")
    .option("--verbose", "list the tests that each solution fails, and why")
    .option("--json", "print the results as JSON")
    .action(async (dirs: string[], options: CheckOptions) => {
      const { checkChallenges } = await import("./check-challenges.ts");
      if (!(await checkChallenges(dirs, options))) process.exitCode = 1;
    });

  challenges
    .command("import")
    .description("turn a data set's tasks into challenge folders")
    .argument("<format>", "humanevalpack, which reads plain HumanEval too")
    .argument("<file>", "the data set, as .jsonl or .jsonl.gz")
    .requiredOption("--out <dir>", "where the challenge folders go")
    .option("--task <task>", "fix (repair a faulty function) or write (write it from its comment)")
    .option("--rated", "let attempts count towards ratings")
    .option("--no-check", "don't run the publish check, which needs the sandbox")
    .option("--json", "print each task's outcome as JSON")
    .action(async (format: string, file: string, options: ImportCommandOptions) => {
      const { importChallenges } = await import("./import-challenges.ts");
      if (!(await importChallenges(format, file, options))) process.exitCode = 1;
    });
}

function parseLanguage(value: string): Language {
  const language = value.toLowerCase();
  if (language === "javascript" || language === "python") return language;
  throw new InvalidArgumentError("Expected javascript or python.");
}
