import { createModel } from "../models/model.ts";
import type { RetryOptions } from "../models/retry.ts";
import type { Model, ModelEndpoint } from "../models/types.ts";
import { messageOf, PlatformFault } from "../platform/errors.ts";
import { createOutbound, hostOf } from "../platform/outbound.ts";
import { integrityByRules } from "./integrity.ts";
import type { Seat } from "./model/ask.ts";
import { integrityByModel, processByModel, strategyByModel } from "./model/judges.ts";
import { processByRules } from "./process.ts";
import { strategyByRules } from "./strategy.ts";
import type { Judge, JudgeModels } from "./types.ts";
import { readWork, type Work } from "./work.ts";

/** Few and short, because the scoring job has retries of its own. */
const RETRY: RetryOptions = { delaysMs: [500, 2000] };
const DEADLINE_MINUTES = 10;

/** Each judge that has a model uses it, and the others use rules. */
export function createJudge(models: JudgeModels = {}, retry = RETRY): Judge {
  function judgeFor<Result>(
    role: keyof JudgeModels,
    byRules: (work: Work) => Result,
    byModel: (work: Work, seat: Seat) => Promise<Result>,
  ): (work: Work, signal: AbortSignal) => Promise<Result> {
    const endpoint = models[role];
    if (!endpoint) return async (work) => byRules(work);
    const model = trustedModel(endpoint, retry);
    return (work, signal) =>
      byModel(work, { name: endpoint.model, model, signal }).catch((error: unknown) => {
        throw new PlatformFault(`The ${role} judge (${endpoint.model}) failed. ${messageOf(error)}`);
      });
  }
  const judgeProcess = judgeFor("process", processByRules, processByModel);
  const judgeStrategy = judgeFor("strategy", strategyByRules, strategyByModel);
  const judgeIntegrity = judgeFor("integrity", integrityByRules, integrityByModel);

  return async (evidence) => {
    const work = readWork(evidence);
    const stop = new AbortController();
    const overdue = (): void => stop.abort(new Error(`It took more than ${DEADLINE_MINUTES} minutes.`));
    const timer = setTimeout(overdue, DEADLINE_MINUTES * 60_000);
    try {
      const [process, strategy, integrity] = await Promise.all([
        judgeProcess(work, stop.signal),
        judgeStrategy(work, stop.signal),
        judgeIntegrity(work, stop.signal),
      ]);
      return { process, strategy, integrity };
    } catch (error) {
      // The other judges' answers are of no use now, so stop paying for them.
      stop.abort();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };
}

/** The operator chose this endpoint, so it may be at any address. Idle connections close by themselves. */
function trustedModel(endpoint: ModelEndpoint, retry: RetryOptions): Model {
  return createModel(endpoint, { outbound: createOutbound({ allow: [hostOf(endpoint.url)] }), retry });
}
