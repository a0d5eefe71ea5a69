import { z } from "zod";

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
});

const documentSchema = z.object({ paths: z.record(z.string(), z.record(z.string(), operationSchema)) });

export type Operation = ReturnType<typeof tableRow>;

function tableRow(path: string, method: string, operation: z.infer<typeof operationSchema>) {
  const successes = Object.entries(operation.responses).filter(([status]) => status.startsWith("2"));
  const [success, ...others] = successes;
  if (!success || others.length > 0) throw new Error(`${operation.operationId} needs exactly one 2xx response.`);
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
    parameters: operation.parameters,
    body: body && { required: body.required, schema: body.content["application/json"]?.schema },
    status: Number(success[0]),
    reply: reply && { contentType, schema: reply.schema },
  };
}

export function readOperations(document: unknown): Operation[] {
  const parsed = documentSchema.safeParse(document);
  if (!parsed.success) throw new Error(`The spec breaks a convention:\n${z.prettifyError(parsed.error)}`);
  return Object.entries(parsed.data.paths).flatMap(([path, methods]) =>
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
  parameters: { name: string; in: "path" | "query" | "header"; required: boolean; schema: Record<string, unknown> }[];
  body?: { required: boolean; schema: Record<string, unknown> };
  status: number;
  reply?: { contentType: string; schema: Record<string, unknown> };
}

export const operations: readonly Operation[] = ${JSON.stringify(operations, null, 2)};
`;
}
