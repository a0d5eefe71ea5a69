import { z } from "zod";
import { deprecationSchema } from "./deprecation.ts";

const schema = z.looseObject({ $ref: z.string().optional() });
const content = z.record(z.string(), z.object({ schema }));

const operationSchema = z.object({
  operationId: z.string(),
  summary: z.string(),
  parameters: z
    .array(z.object({ name: z.string(), in: z.enum(["path", "query", "header"]), required: z.boolean(), schema }))
    .default([]),
  requestBody: z.object({ required: z.boolean(), content }).optional(),
  responses: z.record(z.string(), z.object({ content: content.optional() })),
  security: z.array(z.record(z.string(), z.unknown())).default([]),
  "x-key-tiers": z.array(z.enum(["public", "agent", "enterprise", "admin", "workspace"])).min(1),
  "x-rate-limit": z.enum(["discovery", "polling", "leaderboard"]).optional(),
  "x-never-replayed": z.boolean().default(false),
  deprecated: z.boolean().default(false),
  "x-deprecation": deprecationSchema.optional(),
});

const documentSchema = z.object({ paths: z.record(z.string(), z.record(z.string(), operationSchema)) });

export type Operation = ReturnType<typeof tableRow>;

function tableRow(path: string, method: string, operation: z.infer<typeof operationSchema>) {
  const successes = Object.entries(operation.responses).filter(([status]) => status.startsWith("2"));
  const [success, ...others] = successes;
  if (!success || others.length > 0) throw new Error(`${operation.operationId} needs exactly one 2xx response.`);
  if (operation.deprecated !== "x-deprecation" in operation) {
    const both = '`#deprecated "WHAT TO USE"` and `@extension("x-deprecation", #{ since: "DATE", sunset: "DATE" })`';
    throw new Error(`To deprecate ${operation.operationId}, give it both ${both}.`);
  }
  const [contentType, reply] = Object.entries(success[1].content ?? {})[0] ?? [];
  const body = operation.requestBody;
  return {
    id: operation.operationId,
    summary: operation.summary,
    method,
    path,
    tiers: operation["x-key-tiers"],
    anonymous: operation.security.some((requirement) => Object.keys(requirement).length === 0),
    rateLimit: operation["x-rate-limit"],
    neverReplayed: operation["x-never-replayed"],
    deprecation: operation["x-deprecation"],
    parameters: operation.parameters,
    body: body && { required: body.required, schema: body.content["application/json"]?.schema },
    status: Number(success[0]),
    reply: reply && { contentType, schema: reply.schema },
  };
}

export function parseSpec<Part>(conventions: z.ZodType<Part>, document: unknown): Part {
  const parsed = conventions.safeParse(document);
  if (!parsed.success) throw new Error(`The spec breaks a convention:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

export function readOperations(document: unknown): Operation[] {
  return Object.entries(parseSpec(documentSchema, document).paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => tableRow(path, method, operation)),
  );
}

export function operationsFile(operations: Operation[]): string {
  return `import type { operations as OperationTypes } from "./types.ts";

export type OperationId = ${operations.map(({ id }) => `"${id}"`).join("\n  | ")};

export interface Operation {
  id: OperationId & keyof OperationTypes;
  summary: string;
  method: "get" | "post" | "put" | "patch" | "delete";
  path: string;
  tiers: ("public" | "agent" | "enterprise" | "admin" | "workspace")[];
  anonymous: boolean;
  rateLimit?: "discovery" | "polling" | "leaderboard";
  neverReplayed: boolean;
  deprecation?: { since: string; sunset: string };
  parameters: { name: string; in: "path" | "query" | "header"; required: boolean; schema: Record<string, unknown> }[];
  body?: { required: boolean; schema: Record<string, unknown> };
  status: number;
  reply?: { contentType: string; schema: Record<string, unknown> };
}

export const operations: readonly Operation[] = ${JSON.stringify(operations, null, 2)};
`;
}
