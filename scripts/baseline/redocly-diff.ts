import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { z } from "zod";

const REDOCLY = fileURLToPath(import.meta.resolve("@redocly/cli/bin/cli.js"));
const OFFLINE = {
  REDOCLY_TELEMETRY: "off",
  REDOCLY_SUPPRESS_UPDATE_NOTICE: "true",
  REDOCLY_SUPPRESS_NOTIFICATIONS: "true",
};

const side = z.object({ pointer: z.string(), value: z.unknown().optional() }).optional();
const changeSchema = z.object({
  kind: z.enum(["added", "removed", "modified"]),
  impact: z.enum(["patch", "minor", "major"]),
  typeName: z.string(),
  /** The keyword that was modified. */
  property: z.string().optional(),
  verdicts: z.array(z.object({ ruleId: z.string(), message: z.string() })),
  base: side,
  revision: side,
});

export type Change = z.infer<typeof changeSchema>;

/** Every difference between two OpenAPI documents, rated by Redocly's `diff-recommended` rules. */
export async function redoclyDiff(before: object, after: object): Promise<Change[]> {
  const cwd = await mkdtemp(join(tmpdir(), "bouts-diff-"));
  try {
    await writeFile(join(cwd, "before.json"), JSON.stringify(before));
    await writeFile(join(cwd, "after.json"), JSON.stringify(after));
    const args = ["diff", "before.json", "after.json", "--fail-on=none", "--format=json", "--output=diff.json"];
    await promisify(execFile)(process.execPath, [REDOCLY, ...args], { cwd, env: OFFLINE });
    const report = JSON.parse(await readFile(join(cwd, "diff.json"), "utf8"));
    return z.array(changeSchema).parse(report.changes);
  } finally {
    await rm(cwd, { recursive: true });
  }
}
