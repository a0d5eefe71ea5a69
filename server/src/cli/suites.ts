import { Option, type Command } from "commander";
import type { ChallengePool, Suite } from "../../../generated/types.ts";
import type { Bouts } from "../../../sdk/src/index.ts";
import { InputError } from "../platform/errors.ts";
import { collect, connect, print, table, type JsonOption } from "./client.ts";

interface CreateOptions extends JsonOption {
  description?: string;
  pool?: ChallengePool;
}

async function challengesIn(bouts: Bouts, pool: ChallengePool): Promise<string[]> {
  const all = await collect(bouts.challenges.listAll({ limit: 100 }));
  return all.filter((challenge) => challenge.pool === pool && !challenge.retired).map(({ id }) => id);
}

function describeSuite({ name, version, challenges }: Suite): string {
  const rows = challenges.map((each) => [each.slug, each.revision, each.category, each.weight_class, each.rating]);
  return `${name}@${version}\n${table(["CHALLENGE", "REVISION", "CATEGORY", "CLASS", "RATING"], rows)}`;
}

export function addSuitesCommands(program: Command): void {
  const suites = program.command("suites").description("freeze sets of challenges for benchmark runs");
  const command = (usage: string, description: string): Command =>
    suites.command(usage).description(description).option("--json", "print JSON");

  command("create <name> [challenge...]", "freeze challenges, by id or slug, as a suite's next version")
    .addOption(new Option("--pool <pool>", "take every active challenge of a pool").choices(["public", "benchmark"]))
    .option("--description <text>", "what it measures")
    .action(async (name: string, named: string[], { description, pool, ...options }: CreateOptions) => {
      if (Boolean(pool) === named.length > 0) throw new InputError("Name the challenges, or else give --pool.");
      const bouts = await connect("admin");
      const challenge_ids = pool ? await challengesIn(bouts, pool) : named;
      if (challenge_ids.length === 0) throw new InputError(`The ${pool} pool has no active challenge.`);
      print(options, await bouts.suites.create({ name, description, challenge_ids }), describeSuite);
    });

  command("list", "list every version of every suite").action(async (options: JsonOption) => {
    const bouts = await connect("lab");
    print(options, await collect(bouts.suites.list({ limit: 100 })), (all) =>
      table(
        ["SUITE", "CHALLENGES", "MADE", "DESCRIPTION"],
        all.map((suite) => [
          `${suite.name}@${suite.version}`,
          suite.challenge_count,
          suite.created_at,
          suite.description,
        ]),
      ),
    );
  });

  command("show <suite>", "list a suite's challenges, by name or name@version").action(
    async (suite: string, options: JsonOption) =>
      print(options, await (await connect("lab")).suites.get(suite), describeSuite),
  );
}
