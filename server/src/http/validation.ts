import type { ParsedUrlQuery } from "node:querystring";
import type { ErrorObject, ValidateFunction } from "ajv";
import { invalidRequest, type FieldError } from "../platform/errors.ts";
import { newestContract, type Contract, type Route } from "./contract.ts";

export interface Validator {
  /** Path, query and header parameters in one object, typed and with the defaults filled in. */
  params(given: {
    path: Record<string, string>;
    query: ParsedUrlQuery;
    header: (name: string) => string | string[];
  }): Params;
  body(body: unknown): void;
  /** Gives what to send. Throws, as the server's own fault, if a reply breaks the contract. */
  reply(reply: unknown): unknown;
}

export type Params = Record<string, unknown>;

function pointerTo(parent: string, name: string): string {
  return `${parent}/${name.slice(0, 100).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

function explain({ keyword, instancePath, params, message, parentSchema }: ErrorObject): FieldError {
  switch (keyword) {
    case "required":
      return { pointer: pointerTo(instancePath, params.missingProperty), detail: "is required" };
    case "additionalProperties": {
      const known = Object.keys(parentSchema?.properties ?? {}).join(", ");
      return {
        pointer: pointerTo(instancePath, params.additionalProperty),
        detail: `is unknown; the known ones are ${known}`,
      };
    }
    case "enum":
      return { pointer: instancePath, detail: `must be one of ${params.allowedValues.join(", ")}` };
    default:
      return { pointer: instancePath, detail: message ?? "is not valid" };
  }
}

/** Text that isn't plainly of the wanted type is left as it is, for the schema to refuse. */
function typed(text: string, type: unknown): unknown {
  if ((type === "integer" || type === "number") && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (type === "boolean" && (text === "true" || text === "false")) return text === "true";
  return text;
}

function faultsOf(validate: ValidateFunction, value: unknown): FieldError[] {
  return validate(value) ? [] : (validate.errors ?? []).map(explain);
}

export function compileValidator(
  { id, parameters, body, reply }: Route,
  { compileRequestSchema, compileReplySchema, isOlder }: Contract = newestContract,
): Validator {
  const validateParams = compileRequestSchema({
    type: "object",
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  });
  const validateBody = compileRequestSchema(
    body?.schema ?? { type: "object", maxProperties: 0, additionalProperties: true },
  );
  const validateReply = reply?.contentType === "application/json" ? compileReplySchema(reply.schema) : undefined;
  const queryNames = parameters.filter((parameter) => parameter.in === "query").map(({ name }) => name);

  return {
    params({ path, query, header }) {
      const unknown = Object.keys(query).find((name) => !queryNames.includes(name));
      if (unknown !== undefined) {
        const detail = `is not a parameter here; this operation takes ${queryNames.join(", ") || "none"}`;
        throw invalidRequest([{ pointer: unknown.slice(0, 100), detail }]);
      }
      const params: Params = {};
      for (const { name, in: place, schema } of parameters) {
        const text = place === "header" ? header(name) : (place === "path" ? path : query)[name];
        if (Array.isArray(text)) throw invalidRequest([{ pointer: name, detail: "is given more than once" }]);
        if (text) params[name] = typed(text, schema.type);
      }
      const faults = faultsOf(validateParams, params);
      if (faults.length > 0)
        throw invalidRequest(faults.map((fault) => ({ ...fault, pointer: fault.pointer.slice(1) })));
      return params;
    },

    body(value) {
      if (value === undefined && body?.required)
        throw invalidRequest([{ pointer: "", detail: "is missing; send JSON" }]);
      const faults = value === undefined ? [] : faultsOf(validateBody, value);
      if (faults.length > 0) throw invalidRequest(faults);
    },

    reply(given) {
      // Dropping a field must not change a reply that a handler has cached.
      const value = isOlder ? structuredClone(given) : given;
      if (!validateReply || validateReply(value)) return value;
      const { instancePath, message, params } = validateReply.errors?.[0] ?? {};
      throw new Error(`The reply of ${id} breaks the contract: ${instancePath} ${message} ${JSON.stringify(params)}`);
    },
  };
}
