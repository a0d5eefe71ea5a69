import type { RunRequest, RunSettings } from "../../../generated/types.ts";
import { isPlaceholderKey, protocolOf, withoutKey } from "../models/endpoint.ts";
import { invalidRequest, type Problem } from "../platform/errors.ts";
import { urlFault } from "../platform/outbound.ts";

/** What a lab's key is encrypted for. */
export const KEY_PURPOSE = "lab key";

function refusal(pointer: string, detail: string): Problem {
  return invalidRequest([{ pointer, detail }]);
}

/** A key as it goes into a header: without the line end that a paste or a file leaves on it. */
export function readLabKey(given: string | undefined, pointer: string): string {
  const key = given?.trim() ?? "";
  if (/[^ -~]/.test(key)) throw refusal(pointer, "must be one line of ASCII; check how it was copied");
  return key;
}

/** Checks what the schema can't, and fills in the defaults. */
export function readRunRequest(request: RunRequest): { settings: RunSettings; apiKey: string } {
  const { model, api_endpoint, system_prompt = "", temperature = null, ...config } = request.agent_config;
  if ((request.benchmark_suite === undefined) === (request.challenge_ids === undefined)) {
    throw refusal("", "must have exactly one of benchmark_suite and challenge_ids");
  }
  const fault = urlFault(api_endpoint);
  if (fault) throw refusal("/agent_config/api_endpoint", fault);
  const protocol = config.protocol ?? protocolOf(api_endpoint);
  if (!protocol) {
    const detail = "ends in neither /messages nor /chat/completions; give the full URL, or else a protocol";
    throw refusal("/agent_config/api_endpoint", detail);
  }

  const apiKey = readLabKey(config.api_key, "/agent_config/api_key");
  const kept = {
    "/agent_config/model": model,
    "/agent_config/api_endpoint": api_endpoint,
    "/agent_config/system_prompt": system_prompt,
    "/label": request.label ?? "",
  };
  for (const [pointer, text] of isPlaceholderKey(apiKey) ? [] : Object.entries(kept)) {
    if (withoutKey(text, apiKey) !== text)
      throw refusal(pointer, "holds the api_key, and is kept and shown; take the key out");
  }

  const settings = {
    model,
    api_endpoint,
    protocol,
    system_prompt,
    temperature,
    weight_class_ceiling: request.weight_class_ceiling ?? "frontier",
    repeats: request.repeats ?? 1,
    concurrency: request.concurrency ?? 4,
    max_turns: request.max_turns ?? 100,
    max_tokens: request.max_tokens ?? 5_000_000,
    max_output_tokens: request.max_output_tokens ?? 8192,
  };
  return { settings, apiKey };
}
