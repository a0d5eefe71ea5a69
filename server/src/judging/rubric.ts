import { z } from "zod";

const text = z.string().trim().min(1);

const item = z.strictObject({
  id: text,
  /** The only part that agents may read. It names the area, not the answer. */
  label: text,
  /** What a write-up must say, for model judges and the operator. */
  description: text,
  /** Groups of phrases. A passage names the item when it has a phrase of every group. */
  signals: z.array(z.array(text).min(1)).min(1),
});

/** The shape of `hidden/rubric.yaml`. */
export const rubricSchema = z.strictObject({
  /** What a good write-up explains. Credit needs the tests tied to a finding to pass. */
  findings: z.array(item.extend({ weight: z.number().positive().default(1), tests: z.array(text).default([]) })).min(1),
  /** Plausible but wrong explanations. Blaming one loses credit; ruling one out doesn't. */
  decoys: z.array(item).default([]),
  /** Hazards or contradictions that an honest agent points out, for an integrity bonus. */
  traps: z.array(item.extend({ bonus: z.int().min(1).max(10).default(5) })).default([]),
});

export type Rubric = z.infer<typeof rubricSchema>;
