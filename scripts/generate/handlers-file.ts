import type { Operation } from "./operations-file.ts";

function union(names: string[]): string {
  return names.map((name) => `"${name}"`).join(" | ") || "never";
}

function modelType(operation: Operation, schema: { $ref?: string | undefined } | undefined): string {
  const name = schema?.$ref?.split("/").at(-1);
  if (!name) throw new Error(`${operation.id} has a body that isn't a named model.`);
  return `Schemas["${name}"]`;
}

function replyType(operation: Operation): string {
  if (!operation.reply) return "void";
  if (operation.reply.contentType !== "application/json") return "string | NodeJS.ReadableStream";
  return modelType(operation, operation.reply.schema);
}

function stub(operation: Operation): string {
  const { id, method, body } = operation;
  const defaulted = operation.parameters.filter(({ schema }) => "default" in schema).map(({ name }) => name);
  const fields = [
    `caller: Extract<Server["caller"], { tier: ${union(operation.tiers)} }>${operation.anonymous ? " | undefined" : ""}`,
    `params: Params<"${id}", ${union(defaulted)}>`,
    ...(body ? [`body: ${modelType(operation, body.schema)}${body.required ? "" : " | undefined"}`] : []),
  ];
  return `  /** ${operation.summary}: \`${method.toUpperCase()} ${operation.path}\` */
  ${id}: (
    request: Server["${method === "get" ? "read" : "write"}"] & {
      ${fields.join(";\n      ")};
    },
  ) => Promise<${replyType(operation)}${method === "get" ? "" : ' | Server["refusal"]'}>;`;
}

export function handlersFile(operations: Operation[]): string {
  return `import type { components, operations } from "./types.ts";

type Schemas = components["schemas"];
type Place<Id extends keyof operations, In extends "path" | "query"> =
  [NonNullable<operations[Id]["parameters"][In]>] extends [never] ? unknown : NonNullable<operations[Id]["parameters"][In]>;
type Given<Id extends keyof operations> = Place<Id, "path"> & Place<Id, "query">;

/** Path and query parameters together, with the defaults filled in. */
type Params<Id extends keyof operations, Defaulted> = Given<Id> & Required<Pick<Given<Id>, Defaulted & keyof Given<Id>>>;

export interface Handlers<Server extends { caller: { tier: string }; read: object; write: object; refusal: object }> {
${operations.map(stub).join("\n")}
}
`;
}
