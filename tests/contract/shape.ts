import assert from "node:assert/strict";

function kindOf(value: unknown) {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

/** Asserts that `actual` has every field of `example`, by name and type. It may have more. */
export function assertShape(actual: unknown, example: unknown, path = "reply") {
  assert.equal(kindOf(actual), kindOf(example), `${path} is ${JSON.stringify(actual)}`);
  if (Array.isArray(actual) && Array.isArray(example)) {
    for (const [index, item] of actual.entries()) assertShape(item, example[index] ?? example[0], `${path}[${index}]`);
  } else if (typeof example === "object" && example !== null) {
    for (const [name, value] of Object.entries(example))
      assertShape(Reflect.get(Object(actual), name), value, `${path}.${name}`);
  }
}
