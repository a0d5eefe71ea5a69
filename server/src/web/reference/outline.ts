// Arranges the OpenAPI file the way that the reference shows it. Every `description` here is HTML.
import { readFileSync } from "node:fs";
import { packageFile } from "../../platform/package-files.ts";
import { renderMarkdown } from "../markdown.ts";
import type { Message, OpenApi, Operation, Operations, Schema } from "./openapi.ts";
import { fieldOf, fieldsOf, modelOf, typeOf, type Field, type TypeName } from "./schemas.ts";

interface Shape {
  type: TypeName;
  fields: Field[];
  example: string | undefined;
}

interface Body extends Shape {
  mediaType: string;
}

interface Reply {
  status: string;
  description: string;
  bodies: Body[];
}

/** An operation that a client calls, or an event that Bouts sends. */
interface Entry {
  id: string;
  tag: string;
  isEvent: boolean;
  method: string;
  /** An event's is its name. */
  path: string;
  summary: string;
  description: string;
  /** The day on which a deprecated operation may stop. */
  sunset: string | undefined;
  needsKey: boolean;
  tiers: string[];
  rateLimit: string | undefined;
  parameters: (Field & { place: string })[];
  bodies: Body[];
  replies: Reply[];
  errors: Reply[];
}

export interface Reference {
  version: string;
  description: string;
  tags: { name: string; path: string; description: string; entries: Entry[] }[];
  /** Each status that any operation can fail with. */
  errors: Reply[];
  models: (Shape & { name: string; description: string })[];
}

type Models = Record<string, Schema>;

function shapeOf(schema: Schema, models: Models, givenExample?: unknown): Shape {
  const model = models[modelOf(schema) ?? ""] ?? schema;
  const example = givenExample ?? model.examples?.[0];
  return { type: typeOf(schema), fields: fieldsOf(model), example: JSON.stringify(example, undefined, 2) };
}

function bodiesOf({ content = {} }: Message, models: Models): Body[] {
  return Object.entries(content).map(([mediaType, { schema = {}, example }]) => ({
    mediaType,
    ...shapeOf(schema, models, example),
  }));
}

function repliesOf({ responses }: Operation, models: Models): Pick<Entry, "replies" | "errors"> {
  const result: Pick<Entry, "replies" | "errors"> = { replies: [], errors: [] };
  for (const [status, reply] of Object.entries(responses)) {
    const description = renderMarkdown(reply.description ?? "");
    if (/^[23]/.test(status)) result.replies.push({ status, description, bodies: bodiesOf(reply, models) });
    else result.errors.push({ status, description, bodies: [] });
  }
  return result;
}

function entriesOf(operations: Operations, isEvent: boolean, models: Models): Entry[] {
  return Object.entries(operations).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      id: operation.operationId,
      tag: operation.tags?.[0] ?? "Other",
      isEvent,
      method: method.toUpperCase(),
      path,
      summary: operation.summary ?? operation.operationId,
      description: renderMarkdown(operation.description ?? ""),
      sunset: operation["x-deprecation"]?.sunset,
      needsKey: !operation.security?.some((scheme) => Object.keys(scheme).length === 0),
      tiers: operation["x-key-tiers"] ?? [],
      rateLimit: operation["x-rate-limit"],
      parameters: (operation.parameters ?? []).map(({ name, in: place, required = false, schema, ...notes }) => ({
        ...fieldOf(name, { ...schema, ...notes }, required),
        place,
      })),
      bodies: bodiesOf(operation.requestBody ?? {}, models),
      ...repliesOf(operation, models),
    })),
  );
}

export function outlineOf({ info, tags = [], paths, webhooks = {}, components: { schemas } }: OpenApi): Reference {
  const operations = entriesOf(paths, false, schemas);
  const entries = [...operations, ...entriesOf(webhooks, true, schemas)];
  const tagNames = new Set([...tags.map((tag) => tag.name), ...entries.map((entry) => entry.tag)]);
  const errors = new Map(operations.flatMap((operation) => operation.errors).map((error) => [error.status, error]));
  return {
    version: info.version,
    description: renderMarkdown(info.description ?? ""),
    tags: Array.from(tagNames, (name) => ({
      name,
      path: `/reference/operations/${name.toLowerCase().replaceAll(/\W+/g, "-")}`,
      description: renderMarkdown(tags.find((tag) => tag.name === name)?.description ?? ""),
      entries: entries.filter((entry) => entry.tag === name),
    })).filter((tag) => tag.entries.length > 0),
    errors: [...errors.values()].toSorted((a, b) => a.status.localeCompare(b.status)),
    models: Object.entries(schemas).map(([name, schema]) => ({
      name,
      description: renderMarkdown(schema.description ?? ""),
      ...shapeOf(schema, schemas),
    })),
  };
}

export function readReference(): Reference {
  return outlineOf(JSON.parse(readFileSync(packageFile("generated/openapi.json"), "utf8")));
}
