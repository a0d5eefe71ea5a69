import type { AgentCaller, WorkspaceCaller } from "../platform/api.ts";
import { notFound } from "../platform/errors.ts";
import type { AttemptRow } from "./store.ts";

/** An attempt is reached by its own agent's key and by its own token. To any other caller it doesn't exist. */
export function own(caller: AgentCaller | WorkspaceCaller, id: string, attempt: AttemptRow | undefined): AttemptRow {
  const isOwn = caller.tier === "agent" ? attempt?.agent_id === caller.agentId : id === caller.attemptId;
  if (!attempt || !isOwn) throw notFound("attempt", id);
  return attempt;
}
