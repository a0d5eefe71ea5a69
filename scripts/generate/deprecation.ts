import { z } from "zod";

const NOTICE_MONTHS = 6;

function earliestSunset(since: string): string {
  const date = new Date(since);
  date.setUTCMonth(date.getUTCMonth() + NOTICE_MONTHS);
  return date.toISOString().slice(0, 10);
}

/** Two days, as YYYY-MM-DD. Each begins at midnight UTC. */
export const deprecationSchema = z
  .strictObject({ since: z.iso.date({ abort: true }), sunset: z.iso.date({ abort: true }) })
  .superRefine(({ since, sunset }, ctx) => {
    const earliest = earliestSunset(since);
    if (sunset >= earliest) return;
    ctx.addIssue(`The sunset must be at least ${NOTICE_MONTHS} months after the deprecation: ${earliest} or later.`);
  });

export type Deprecation = z.infer<typeof deprecationSchema>;
