import type { Page } from "../page.ts";
import { noSuchPage } from "../visit.ts";
import type { Reference } from "./outline.ts";

export function overviewPage(reference: Reference): Page {
  return { template: "/templates/reference/overview", title: "API reference", data: { reference } };
}

export function operationsPage(reference: Reference, slug: string): Page {
  const tag = reference.tags.find((each) => each.slug === slug);
  if (!tag) throw noSuchPage();
  return {
    template: "/templates/reference/operations",
    title: `${tag.name} · API reference`,
    data: { reference, tag },
  };
}

export function modelsPage(reference: Reference): Page {
  return { template: "/templates/reference/models", title: "Models · API reference", data: { reference } };
}
