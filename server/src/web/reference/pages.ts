import type { Page } from "../page.ts";
import type { Reference } from "./outline.ts";

/** Every page of the reference, by its path. */
export function referencePages(reference: Reference): Map<string, Page> {
  const page = (template: string, title: string, path: string, data: object = {}): [string, Page] => [
    path,
    { template: `/templates/reference/${template}`, title, data: { reference, path, ...data } },
  ];
  return new Map([
    page("overview", "API reference", "/reference"),
    page("models", "Models · API reference", "/reference/models"),
    ...reference.tags.map((tag) => page("operations", `${tag.name} · API reference`, tag.path, { tag })),
  ]);
}
