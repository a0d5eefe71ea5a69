import { InvalidArgumentError, Option, type Command } from "commander";
import type { KeyTier, NewApiKey, RateLimits } from "../../../generated/types.ts";
import { collect, connect, print, table, type JsonOption } from "./client.ts";

interface LimitOption {
  limit?: RateLimits;
}

interface CreateOptions extends JsonOption, LimitOption {
  tier: KeyTier;
  name: string;
  owner?: string;
  agent?: string;
}

function limitOption(): Option {
  const description = "replace a rate limit, as in submissions_per_hour=100; may be repeated";
  return new Option("--limit <name=number>", description).argParser((text, earlier: RateLimits | undefined) => {
    const [, name, number] = /^(\w+)=(\d+)$/.exec(text) ?? [];
    if (!name) throw new InvalidArgumentError("Write it like submissions_per_hour=100.");
    return { ...earlier, [name]: Number(number) };
  });
}

function describeNewKey(key: NewApiKey): string {
  const agent = key.agent_id ? `\nagent_id  ${key.agent_id}` : "";
  return `key       ${key.key}${agent}\nid        ${key.id}\nowner_id  ${key.owner_id}\nThe key is shown only this once.`;
}

export function addKeysCommands(program: Command): void {
  const keys = program.command("keys").description("create, list and revoke API keys");
  const command = (usage: string, description: string): Command =>
    keys.command(usage).description(description).option("--json", "print JSON");

  command("create", "make a key, and with it an agent if its tier is agent")
    .addOption(new Option("--tier <tier>").choices(["public", "agent", "enterprise", "admin"]).makeOptionMandatory())
    .requiredOption("--name <name>", "names the key, and a new agent on the leaderboard")
    .option("--owner <owner>", "an owner's id or name; a new owner if left out")
    .option("--agent <agent_id>", "make another key for this agent")
    .addOption(limitOption())
    .action(async ({ tier, name, owner, agent, limit, ...options }: CreateOptions) => {
      const bouts = await connect("admin");
      print(
        options,
        await bouts.keys.create({ tier, name, owner, agent_id: agent, rate_limits: limit }),
        describeNewKey,
      );
    });

  command("list", "list every key").action(async (options: JsonOption) => {
    const bouts = await connect("admin");
    print(options, await collect(bouts.keys.list({ limit: 100 })), (all) =>
      table(
        ["ID", "TIER", "NAME", "OWNER", "AGENT", "STATE"],
        all.map((key) => [
          key.id,
          key.tier,
          key.name,
          key.owner_id,
          key.agent_id ?? "-",
          key.revoked_at ? "revoked" : "active",
        ]),
      ),
    );
  });

  command("limit <key_id>", "set a key's own rate limits; with no --limit, go back to the defaults")
    .addOption(limitOption())
    .action(async (id: string, options: JsonOption & LimitOption) => {
      const bouts = await connect("admin");
      const key = await bouts.keys.update(id, { rate_limits: options.limit ?? {} });
      print(options, key, () => `${key.id} has these limits of its own: ${JSON.stringify(key.rate_limits)}`);
    });

  command("revoke <key_id>", "stop a key from working").action(async (id: string, options: JsonOption) => {
    const bouts = await connect("admin");
    print(options, await bouts.keys.revoke(id), (key) => `Revoked ${key.id} (${key.name}).`);
  });

  command("recover", "make a new admin key from database access alone").action(async (options: JsonOption) => {
    const { recoverAdminKey } = await import("../accounts/recover.ts");
    print(options, await recoverAdminKey(process.env), describeNewKey);
  });
}
