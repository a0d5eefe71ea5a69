// Puts JSON Schemas into words.
import { renderMarkdown } from "../markdown.ts";
import type { Schema } from "./openapi.ts";

/** A type in words, such as "array of" and the model `Deliverable`, which gets a link. */
export type TypeName = (string | { model: string })[];

export interface Field {
  name: string;
  type: TypeName;
  /** Such as "required" and "at most 100". */
  rules: string[];
  /** HTML. */
  description: string;
}

const RULES = [
  ["minimum", "at least %"],
  ["exclusiveMinimum", "over %"],
  ["maximum", "at most %"],
  ["exclusiveMaximum", "under %"],
  ["minLength", "length at least %"],
  ["maxLength", "length at most %"],
  ["minItems", "length at least %"],
  ["maxItems", "length at most %"],
  ["pattern", "matches %"],
  ["default", "default %"],
] as const;

/** The model that a schema stands for, if it is only a reference. */
export function modelOf({ $ref }: Schema): string | undefined {
  return $ref?.split("/").at(-1);
}

function joined(names: TypeName[], word: string): TypeName {
  return names.flatMap((name, index) => (index > 0 ? [word, ...name] : name));
}

export function typeOf(schema: Schema): TypeName {
  const { type = "any JSON", format, items, allOf, additionalProperties: others } = schema;
  const model = modelOf(schema);
  if (model) return [{ model }];
  if (allOf) return joined(allOf.map(typeOf), " and ");
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return joined(choices.map(typeOf), " or ");
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values) return [values.map((value) => JSON.stringify(value)).join(" or ")];
  if (items) return ["array of ", ...typeOf(items)];
  if (typeof others === "object" && !schema.properties) return ["map of ", ...typeOf(others)];
  return [type === "string" && format ? `string (${format})` : [type].flat().join(" or ")];
}

export function fieldOf(name: string, schema: Schema, isRequired: boolean): Field {
  const limits = RULES.filter(([keyword]) => schema[keyword] !== undefined).map(([keyword, wording]) =>
    wording.replace("%", () => JSON.stringify(schema[keyword])),
  );
  return {
    name,
    type: typeOf(schema),
    rules: [isRequired ? "required" : "optional", ...(schema.deprecated ? ["deprecated"] : []), ...limits],
    description: renderMarkdown(schema.description ?? ""),
  };
}

/** An object's fields. Those of an inner object with no model of its own follow it, as `outer.inner`. */
export function fieldsOf({ properties = {}, required = [] }: Schema, prefix = ""): Field[] {
  return Object.entries(properties).flatMap(([name, schema]) => [
    fieldOf(prefix + name, schema, required.includes(name)),
    ...(schema.items ? fieldsOf(schema.items, `${prefix}${name}[].`) : fieldsOf(schema, `${prefix}${name}.`)),
  ]);
}
