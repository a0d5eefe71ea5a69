// Values for hooks.py that name what a key can reach: under "*" for every operation, and under its id for one.
// An operation that ends something gets a thing of its own, so that the others still have theirs.
import type { Operation } from "../../../generated/operations.ts";
import type { Bouts } from "../../../sdk/src/index.ts";
import { play, type Arena } from "../../arena.ts";
import { agentConfig } from "../../benchmarks/lab.ts";
import type { ScriptedEndpoint } from "../../models/scripted-endpoint.ts";
import { fix, till } from "../../till.ts";

export type Tier = Operation["tiers"][number];
type Values = Record<string, object>;

const PLENTY = 1_000_000;
const RATE_LIMITS = {
  discovery_per_minute: PLENTY,
  polling_per_minute: PLENTY,
  leaderboard_per_minute: PLENTY,
  submissions_per_hour: PLENTY,
  runs_per_day: PLENTY,
};

/** A challenge that takes many iterations, and nearly any. */
async function newChallenge(arena: Arena) {
  const deliverables = [{ id: "root-cause", description: "The cause", format: "markdown", required: false }];
  return (await arena.publish({ language: "py", manifest: { max_iterations: 100, deliverables } })).id;
}

async function agentValues(arena: Arena, bouts: Bouts): Promise<Values> {
  const { attempt_id } = await bouts.attempts.start(await newChallenge(arena));
  return { startAttempt: { challenge_id: await newChallenge(arena) }, finishAttempt: { attempt_id } };
}

async function webhookValues(bouts: Bouts, url: string): Promise<Values> {
  const newWebhook = async () => (await bouts.webhooks.create({ url, events: ["challenge.featured"] })).id;
  const webhook_id = await newWebhook();
  const delivery_id = (await bouts.webhooks.test(webhook_id)).id;
  return { "*": { webhook_id, delivery_id, url }, deleteWebhook: { webhook_id: await newWebhook() } };
}

async function runValues(arena: Arena, bouts: Bouts, model: ScriptedEndpoint): Promise<Values> {
  const challenge_ids = [await newChallenge(arena), await newChallenge(arena)];
  const { name: suite } = await arena.admin.suites.create({ name: "two-tills", challenge_ids });
  const endedRun = async (api_key: string) => {
    const request = { agent_config: { ...agentConfig(model), api_key }, benchmark_suite: suite };
    return (await bouts.benchmarks.wait((await bouts.benchmarks.create(request)).benchmark_id)).benchmark_id;
  };
  const [benchmark_id, baseline_id, failed] = await Promise.all([model.apiKey, model.apiKey, "wrong"].map(endedRun));
  return {
    "*": { benchmark_id, baseline_id, item_number: 1, suite, benchmark_suite: suite, challenge_ids },
    // The key stays an invented one, so that a run of a hundred repeats ends at its first request.
    createRun: { api_endpoint: model.url },
    retryRun: { benchmark_id: failed },
  };
}

async function adminValues(arena: Arena): Promise<Values> {
  return {
    "*": { key_id: (await arena.user()).keyId },
    updateChallenge: { challenge_id: await newChallenge(arena) },
    publishChallenge: await till("uploaded"),
  };
}

export async function realValues(arena: Arena, tier: Tier, receiverUrl: string, model: ScriptedEndpoint) {
  const agent = await arena.user({ rate_limits: RATE_LIMITS });
  const user = tier === "agent" || tier === "workspace" ? agent : await arena.user({ tier, rate_limits: RATE_LIMITS });
  const { attempt_id, challenge_id, workspace_credentials } = await agent.bouts.attempts.start(
    await newChallenge(arena),
  );
  const { submission_id } = await play(agent.bouts, attempt_id, fix("partial", 1, "py"));

  const values: Values = {
    "*": { attempt_id, challenge_id, submission_id, agent_id: agent.agentId, season: "current" },
    getWorkspaceFile: { path: "till.py" },
  };
  const add = (more: Values) => Object.assign(values, more, { "*": { ...values["*"], ...more["*"] } });
  if (tier === "agent") add(await agentValues(arena, user.bouts));
  if (tier !== "public" && tier !== "workspace") add(await webhookValues(user.bouts, receiverUrl));
  if (tier === "enterprise" || tier === "admin") add(await runValues(arena, user.bouts, model));
  if (tier === "admin") add(await adminValues(arena));
  return { key: tier === "workspace" ? workspace_credentials.token : user.key, values };
}
