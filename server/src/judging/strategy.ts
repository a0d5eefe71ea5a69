import type { Rubric } from "./rubric.ts";
import { sum } from "./score.ts";
import { blamedDecoys, explains, isStuffed, type RubricItem } from "./signals.ts";
import type { Judgement } from "./types.ts";
import { boundByProgress, NO_PROGRESS_NOTE, type Work } from "./work.ts";
import { MAX_DELIVERABLE_CHARS } from "./write-up.ts";

type Finding = Rubric["findings"][number];

/** What a judge of either form makes of the write-up. */
export interface StrategyMarks {
  /** How well it explains a finding, from 0 to 1. */
  explained: (finding: Finding) => number;
  blamed: readonly RubricItem[];
}

const WITHOUT_RUBRIC = 50;
/** What working code earns with no explanation. The findings share the rest. */
const FOR_THE_CODE = 25;
const DECOY_COST = 15;
const STUFFING_COST = 15;

export function strategyByRules(work: Work): Judgement["strategy"] {
  const { rubric, writeUp } = work;
  if (!rubric) {
    return verdict(work, WITHOUT_RUBRIC, ["This challenge has no rubric, so the write-up isn't marked."]);
  }
  const explained = (finding: Finding): number => Number(explains(writeUp, finding));
  return strategyFrom(work, rubric, { explained, blamed: blamedDecoys(writeUp, rubric) });
}

export function strategyFrom(work: Work, rubric: Rubric, marks: StrategyMarks): Judgement["strategy"] {
  const { writeUp } = work;
  const passed = new Set(work.tests.filter((test) => test.passed).map((test) => test.name));
  const findings = rubric.findings.map((finding) => {
    const mark = marks.explained(finding);
    return { ...finding, mark, credit: finding.tests.every((name) => passed.has(name)) ? mark : 0 };
  });
  const share = sum(findings.map(({ weight, credit }) => weight * credit)) / sum(findings.map(({ weight }) => weight));
  const stuffed = isStuffed(writeUp, rubric);
  const costs = DECOY_COST * marks.blamed.length + (stuffed ? STUFFING_COST : 0);

  const naming = (opening: string, items: readonly RubricItem[]): string | false =>
    items.length > 0 && `${opening}: ${items.map((item) => item.label).join("; ")}.`;
  const those = (test: (finding: (typeof findings)[number]) => boolean): RubricItem[] => findings.filter(test);
  return verdict(work, FOR_THE_CODE + (100 - FOR_THE_CODE) * share - costs, [
    naming(
      "Explained",
      those(({ credit }) => credit === 1),
    ),
    naming(
      "Partly explained",
      those(({ credit }) => credit > 0 && credit < 1),
    ),
    naming(
      "Explained, but no credit until its tests pass",
      those(({ mark, credit }) => mark > credit),
    ),
    naming(
      "Not explained",
      those(({ mark }) => mark === 0),
    ),
    naming("Blamed a wrong cause", marks.blamed),
    stuffed && "A list of keywords lost credit: explain in sentences.",
    writeUp.words.some((word) => word.origin === "pasted") &&
      "Text copied from the briefing or the workspace's documents earns nothing.",
    writeUp.wasCut && `Only the first ${MAX_DELIVERABLE_CHARS} characters of a deliverable are read.`,
  ]);
}

function verdict(work: Work, score: number, notes: (string | false)[]): Judgement["strategy"] {
  const summary = [...notes, !work.madeProgress && NO_PROGRESS_NOTE].filter(Boolean).join(" ");
  return { score: boundByProgress(work, score), form: "rules", summary };
}
