import { Eta } from "eta";
import { packageFile } from "../platform/package-files.ts";
import * as show from "./figures.ts";

const eta = new Eta({ views: packageFile("server/src/web"), cache: true });

/**
 * Fills in a template, named from this folder, such as `/templates/error`.
 * `<%= %>` escapes its value. `<%~ %>` doesn't, so it is only for HTML that a template or the Markdown renderer made.
 */
export function render(template: string, data: object): string {
  return eta.render(template, { show, ...data });
}
