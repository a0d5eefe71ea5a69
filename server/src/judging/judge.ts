import { integrityByRules } from "./integrity.ts";
import { processByRules } from "./process.ts";
import { strategyByRules } from "./strategy.ts";
import type { Judge } from "./types.ts";
import { readWork } from "./work.ts";

export function createJudge(): Judge {
  return async (evidence) => {
    const work = readWork(evidence);
    return { process: processByRules(work), strategy: strategyByRules(work), integrity: integrityByRules(work) };
  };
}
