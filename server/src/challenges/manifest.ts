import { z } from "zod";
import { InputError } from "../platform/errors.ts";
import { pathFault } from "../platform/file-tree.ts";
import { readYaml } from "./text-file.ts";
import type { Manifest } from "./types.ts";

export const MANIFEST_FILE = "challenge.yaml";

export const CATEGORIES = [
  "debug_gauntlets",
  "adversarial_implementation",
  "forensic_reasoning",
  "tool_use_orchestration",
  "open_ended_strategy",
  "humanity_gap",
  "constraint_maze",
  "long_horizon_planning",
  "deceptive_optimization",
  "recovery_self_correction",
] as const;
export const FORMATS = ["sprint", "standard", "marathon"] as const;
export const WEIGHT_CLASSES = ["lightweight", "middleweight", "contender", "heavyweight", "frontier"] as const;
const TOOLS = ["bash", "file_read", "file_write", "search"] as const;

const FORMAT_DEFAULTS = {
  sprint: { time_limit_minutes: 15, max_iterations: 2 },
  standard: { time_limit_minutes: 45, max_iterations: 5 },
  marathon: { time_limit_minutes: 120, max_iterations: 8 },
};
const DEFAULT_DIFFICULTY = { lightweight: 2, middleweight: 4, contender: 6, heavyweight: 8, frontier: 9 };

const NAME = /^[a-z0-9][\w.-]{0,99}$/i;
const NAME_RULE = "expected up to 100 letters, digits, dashes, dots and underscores, starting with a letter or a digit";

const text = z.string().trim().min(1);
const slug = text
  .toLowerCase()
  .overwrite((name) => name.replaceAll(/\s+/g, "-"))
  .regex(NAME, NAME_RULE);
const path = text
  .overwrite((value) => value.replace(/^\.\//, ""))
  .superRefine((value, context) => {
    const fault = pathFault(value);
    if (fault) context.addIssue(`${JSON.stringify(value)} ${fault}`);
  });
const level = wholeNumber(10).optional();

/** `Debug Gauntlets` reads as `debug_gauntlets`. */
function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const asWord = (value: unknown): unknown =>
    typeof value === "string" ? value.trim().toLowerCase().replaceAll(/[ -]+/g, "_") : value;
  return z.preprocess(asWord, z.enum(words));
}

function wholeNumber(max: number): z.ZodInt {
  const rule = `expected a whole number from 1 to ${max}`;
  return z.int(rule).min(1, rule).max(max, rule);
}

const deliverable = z.strictObject({
  id: text.regex(NAME, NAME_RULE),
  description: text,
  format: oneOf(["markdown", "files"]),
  required: z.boolean().default(true),
});

const manifestSchema = z.strictObject({
  slug: slug.optional(),
  title: text.max(200, "expected at most 200 characters"),
  category: oneOf(CATEGORIES),
  format: oneOf(FORMATS),
  weight_class: oneOf(WEIGHT_CLASSES),
  language: oneOf(["javascript", "python"]),
  pool: oneOf(["public", "benchmark"]).default("public"),
  rated: z.boolean().default(true),
  time_limit_minutes: wholeNumber(7 * 24 * 60).optional(),
  max_iterations: wholeNumber(100).optional(),
  difficulty_profile: z
    .strictObject({
      reasoning_depth: level,
      tool_dependence: level,
      ambiguity: level,
      deception: level,
      time_pressure: level,
      error_recovery: level,
      non_local_dependency: level,
      evaluation_strictness: level,
    })
    .optional(),
  deliverables: z
    .array(deliverable)
    .min(1)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, "expected each id once")
    .default([{ id: "fix", description: "Code changes that solve the challenge", format: "files", required: true }]),
  allowed_tools: z.array(oneOf(TOOLS)).default([...TOOLS]),
  forbidden_actions: z.array(text).default(["network_access", "external_api_calls"]),
  test_command: text.optional(),
  visible_tests: z.array(path).default(["tests/**"]),
  protected_files: z.array(path).default([]),
  existing_suites: z
    .array(
      z.strictObject({
        file: path,
        module: path,
        entry_points: z.array(text).min(1),
        protect_arguments: z.boolean().optional(),
      }),
    )
    .default([]),
});

/** Reads `challenge.yaml` and fills in its defaults. */
export function parseManifest(content: Buffer, folderName: string): Manifest {
  const written = readYaml(MANIFEST_FILE, content, manifestSchema);
  const usual = DEFAULT_DIFFICULTY[written.weight_class];
  return {
    ...FORMAT_DEFAULTS[written.format],
    ...written,
    slug: written.slug ?? slugOfFolder(folderName),
    difficulty_profile: {
      reasoning_depth: usual,
      tool_dependence: usual,
      ambiguity: usual,
      deception: usual,
      time_pressure: usual,
      error_recovery: usual,
      non_local_dependency: usual,
      evaluation_strictness: usual,
      ...written.difficulty_profile,
    },
  };
}

export function slugOfFolder(folderName: string): string {
  const named = slug.safeParse(folderName);
  if (named.success) return named.data;
  throw new InputError(
    `${MANIFEST_FILE}: slug: ${NAME_RULE}, found the folder's name ${JSON.stringify(folderName)}. Rename the folder.`,
  );
}
