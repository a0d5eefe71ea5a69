import type { Router } from "@koa/router";
import { z } from "zod";
import { readRun } from "../benchmarks/run-store.ts";
import { REPORT_PURPOSE, REPORTS_PATH } from "../benchmarks/views.ts";
import { Problem } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";
import { sendPage, sendProblemPage } from "./page.ts";
import { itemPage, runPage } from "./report/pages.ts";

const place = z.coerce.number().pipe(z.int32().min(0));

/** Whatever else a mail program has added to a link is ignored. */
const linkSchema = z.object({
  token: z.string(),
  item: place.optional(),
  /** How many items, or how much of the item's transcript, to pass over. */
  from: place.default(0),
});

/** The link is the only key: a wrong one looks the same as a run that doesn't exist. */
export function addReportPages(router: Router, platform: Platform): void {
  router.get("report", `${REPORTS_PATH}/:id`, async (ctx) => {
    ctx.set({ "Cache-Control": "no-store", "X-Robots-Tag": "noindex" });
    const { id = "" } = ctx.params;
    const link = linkSchema.safeParse(ctx.query).data;
    const run = link && platform.secrets.verify(REPORT_PURPOSE, id, link.token) && (await readRun(platform.db, id));
    const page = run && (await (link.item ? itemPage(platform, run, link.item, link) : runPage(platform, run, link)));
    if (page) return sendPage(ctx, page);
    sendProblemPage(
      ctx,
      new Problem(404, "report_not_found", "No report has this link. Use the run's whole report_url."),
    );
  });
}
