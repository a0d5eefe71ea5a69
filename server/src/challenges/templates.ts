import { Eta } from "eta";
import { packageFile } from "../platform/package-files.ts";

/** Fills in templates of code and Markdown, so nothing is escaped or trimmed. Names are relative to this folder. */
export const plainTemplates = new Eta({
  views: packageFile("server/src/challenges"),
  autoEscape: false,
  autoTrim: false,
  cache: true,
});
