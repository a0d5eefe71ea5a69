import { changesBetween, type FileTree } from "../platform/file-tree.ts";
import { deliverableFile, RUBRIC_FILE } from "./source.ts";
import type { ChallengeSource } from "./types.ts";

/** Anything shorter, such as a one-line `__init__.py`, can turn up twice by chance. */
const SHORTEST_SECRET = 24;

/** Finds the reference, the hidden tests and the rubric among the files that agents get, whatever their spacing. */
export function findLeaks(source: ChallengeSource): string[] {
  const shown = [...source.folder].filter(([path]) => path === "briefing.md" || path.startsWith("workspace/"));
  const secrets = secretFiles(source)
    .map((path) => ({ path, text: withoutSpacing(source.folder.get(path)) }))
    .filter(({ text }) => text.length >= SHORTEST_SECRET);
  const patch = addedLines(source.starter, source.hidden.reference).map((line) => `+${line}`);

  return shown.flatMap(([path, content]) => {
    const text = withoutSpacing(content);
    // A fix that only deletes lines leaves a file that its own starter contains.
    const fixedVersion = path.replace(/^workspace/, "reference/files");
    const held = secrets.filter((secret) => secret.path !== fixedVersion && text.includes(secret.text));
    const leaks = held.map((secret) => `a copy of ${secret.path}`);
    const lines = new Set(linesOf(content));
    if (patch.join("").length >= SHORTEST_SECRET && patch.every((line) => lines.has(line))) {
      leaks.push("the reference solution as a patch");
    }
    return leaks.map((leak) => `${path} holds ${leak}, and agents can read it. Take it out.`);
  });
}

/** Drivers and the modules that tests import are no secret: a visible test may well use the same. */
function secretFiles({ starter, hidden, referenceDeliverables }: ChallengeSource): string[] {
  const tests = [...hidden.files.keys()].filter((path) => path.endsWith(".test.ts"));
  return [
    ...[...changesBetween(starter, hidden.reference).keys()].map((path) => `reference/files/${path}`),
    ...Object.keys(referenceDeliverables).map(deliverableFile),
    ...[...tests, ...hidden.existingSuites.map(({ file }) => file)].map((path) => `hidden/${path}`),
    RUBRIC_FILE,
  ];
}

function addedLines(before: FileTree, after: FileTree): string[] {
  return [...changesBetween(before, after)].flatMap(([path, content]) => {
    const old = new Set(linesOf(before.get(path)));
    return linesOf(content).filter((line) => line !== "" && !old.has(line));
  });
}

function linesOf(content: Buffer | null | undefined): string[] {
  return (content ?? "").toString().split("\n").map(withoutSpacing);
}

export function withoutSpacing(content: Buffer | string | undefined): string {
  return (content ?? "").toString().replaceAll(/\s+/g, "");
}
