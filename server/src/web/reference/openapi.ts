// The parts of OpenAPI 3.1 that the reference reads.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  deprecated?: boolean;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  examples?: unknown[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  pattern?: string;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

export interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  deprecated?: boolean;
  description?: string;
  schema?: Schema;
}

/** A request's body, or a reply. */
export interface Message {
  description?: string;
  content?: Record<string, { schema?: Schema; example?: unknown }>;
}

export interface Operation {
  operationId: string;
  summary?: string;
  description?: string;
  tags?: string[];
  security?: object[];
  parameters?: Parameter[];
  requestBody?: Message;
  responses: Record<string, Message>;
  "x-deprecation"?: { sunset: string };
  "x-key-tiers"?: string[];
  "x-rate-limit"?: string;
}

/** By path or event, and then by method. */
export type Operations = Record<string, Record<string, Operation>>;

export interface OpenApi {
  info: { version: string; description?: string };
  tags?: { name: string; description?: string }[];
  paths: Operations;
  webhooks?: Operations;
  components: { schemas: Record<string, Schema> };
}
