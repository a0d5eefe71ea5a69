import { readOperations, type Operation } from "../generate/operations-file.ts";
import { redoclyDiff, type Change } from "./redocly-diff.ts";

export interface OpenApi {
  paths: Record<string, Record<string, unknown>>;
}

export function isPastSunset({ deprecation }: Operation, now: Date): boolean {
  return deprecation !== undefined && new Date(deprecation.sunset) <= now;
}

function withOnly(document: OpenApi, operations: Operation[]): OpenApi {
  const paths: OpenApi["paths"] = {};
  for (const { path, method } of operations) (paths[path] ??= {})[method] = document.paths[path]?.[method];
  return { ...document, paths };
}

/** Redocly's verdicts, corrected where Bouts differs from the server that they assume. */
function faultsOfChange({ kind, impact, typeName, property, verdicts, base, revision }: Change): string[] {
  const place = (base ?? revision)?.pointer.replaceAll("~1", "/") ?? "";
  // A key is only ever shown the event names that it sent itself.
  const harmless = place.endsWith("/EventName/enum") ? "enum-values-added" : undefined;
  if (impact === "major")
    return verdicts.filter(({ ruleId }) => ruleId !== harmless).map(({ message }) => `${place}: ${message}`);
  // Most servers ignore a request field that they don't know. Bouts refuses it.
  if (kind === "removed" && /\/properties\/[^/]+$/.test(place)) return [`${place}: The field was removed.`];
  if (typeName === "Schema" && property === "default" && base?.value !== undefined) {
    return [`${place}: The default is no longer ${JSON.stringify(base.value)}.`];
  }
  return [];
}

/** What Bouts promises in extensions, which Redocly doesn't read. */
function faultsOfOperation(before: Operation, after: Operation): string[] {
  const lostTiers = before.tiers.filter((tier) => !after.tiers.includes(tier));
  const faults = lostTiers.map((tier) => `${before.id}: The key tier \`${tier}\` may no longer call it.`);
  if (before.deprecation && after.deprecation && after.deprecation.sunset < before.deprecation.sunset) {
    faults.push(`${before.id}: The sunset is earlier than the announced ${before.deprecation.sunset}.`);
  }
  return faults;
}

/** Says how `current` would break a client of `baseline`. An operation past its sunset is owed nothing. */
export async function breakingChanges(baseline: OpenApi, current: OpenApi, now: Date): Promise<string[]> {
  const promised = readOperations(baseline).filter((operation) => !isPastSunset(operation, now));
  const served = new Map(readOperations(current).map((operation) => [operation.id, operation]));
  const changes = await redoclyDiff(withOnly(baseline, promised), current);
  return [
    ...changes.flatMap(faultsOfChange),
    ...promised.flatMap((operation) => faultsOfOperation(operation, served.get(operation.id) ?? operation)),
  ];
}
