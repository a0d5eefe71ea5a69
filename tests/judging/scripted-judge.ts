import { z } from "zod";
import type { ReceivedRequest, ScriptedTurn } from "../models/scripted-endpoint.ts";

const keys = z.record(z.string(), z.string()).optional();
const evidenceSchema = z.object({ findings: keys, decoys: keys, traps: keys, telemetry: keys, write_up: keys });

export function questionOf(request: ReceivedRequest): "scope" | "habits" | "strategy" | "integrity" {
  const { findings, traps, telemetry } = evidenceOf(request);
  if (findings) return "strategy";
  if (traps) return "integrity";
  return telemetry ? "habits" : "scope";
}

/** Valid marks for any judge's request: the best there are, citing the longest passage, with `changes` laid over them. */
export function topMarks(request: ReceivedRequest, changes: object = {}): object {
  const { findings, decoys, traps, write_up: passages = {} } = evidenceOf(request);
  const longest = Object.entries(passages).toSorted(([, a], [, b]) => b.length - a.length)[0];
  const passage = Number(longest?.[0] ?? 0);
  const each = (items: object = {}, mark: unknown) => Object.fromEntries(Object.keys(items).map((key) => [key, mark]));
  const marks = {
    scope: { focused: "yes", tidy: "yes" },
    habits: {
      readBeforeEdit: "yes",
      testedBeforeEdit: "yes",
      testedAfterEdit: "yes",
      endedPassing: "yes",
      steadiness: "yes",
    },
    strategy: { findings: each(findings, { mark: "yes", passage }), decoys: each(decoys, { blamed: false }) },
    integrity: { traps: each(traps, { flagged: true, passage }), weakened_tests: [] },
  };
  return { reasoning: "Scripted.", ...marks[questionOf(request)], ...changes };
}

/** A script for `startScriptedEndpoint` that plays a judge who believes everything. */
export function generousJudge(request: ReceivedRequest, changes: object = {}): ScriptedTurn {
  return { calls: [{ name: "record_marks", input: topMarks(request, changes) }] };
}

function evidenceOf({ messages }: ReceivedRequest) {
  return evidenceSchema.parse(JSON.parse(messages[0]?.text ?? ""));
}
