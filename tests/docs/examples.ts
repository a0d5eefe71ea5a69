// Finds the examples in the manual. A comment just before a fenced block, which doesn't show when rendered, decides:
//   <!-- run -->              it runs, with a new agent's key
//   <!-- run: admin -->       it runs, with a key of that tier
//   <!-- not run: REASON -->  it doesn't
// A block with no comment runs if RUN_UNMARKED lists its page and its language.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { packageFile } from "../../server/src/platform/package-files.ts";

const RUN_UNMARKED: Record<string, string[]> = {
  "README.md": ["ts", "js"],
  "docs/sdk.md": ["ts", "js"],
  "docs/command-line.md": ["sh"],
};

const LANGUAGES: Record<string, string> = {
  ts: "ts",
  typescript: "ts",
  js: "js",
  javascript: "js",
  sh: "sh",
  bash: "sh",
};
const TIERS = ["agent", "public", "enterprise", "admin"] as const;

export function examplesIn(page: string, markdown: string) {
  const tokens = new MarkdownIt({ html: true }).parse(markdown, {});
  return tokens.flatMap(({ type, info, content: code, map }, index) => {
    if (type !== "fence") return [];
    const place = `${page}:${(map?.[0] ?? 0) + 1}`;
    const language = LANGUAGES[info.trim()];
    const before = tokens[index - 1];
    const [, marker, note] =
      (before?.type === "html_block" && /^<!--\s*(run|not run)(?::(.*?))?\s*-->/s.exec(before.content)) || [];
    if (marker === "not run" || !(marker || RUN_UNMARKED[page]?.includes(language))) return [];
    const tier = TIERS.find((name) => name === (note?.trim() ?? "agent"));
    assert.ok(tier && language, `${place} can't run: it needs one of ts, js and sh, and one of ${TIERS.join(", ")}`);
    return [{ place, language, tier, code }];
  });
}

export function allExamples() {
  const docs = readdirSync(packageFile("docs")).map((name) => `docs/${name}`);
  const pages = ["README.md", ...docs].filter((page) => page.endsWith(".md") && existsSync(packageFile(page)));
  return pages.flatMap((page) => examplesIn(page, readFileSync(packageFile(page), "utf8")));
}
