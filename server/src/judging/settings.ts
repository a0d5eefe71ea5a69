import { protocolOf } from "../models/endpoint.ts";
import { type ModelEndpoint, PROTOCOLS } from "../models/types.ts";
import { InputError } from "../platform/errors.ts";
import { urlFault } from "../platform/outbound.ts";
import type { JudgeModels } from "./types.ts";

type Environment = Readonly<Record<string, string | undefined>>;
type Field = "URL" | "MODEL" | "API_KEY" | "PROTOCOL";

interface Setting {
  name: string;
  value: string;
}

const ROLES = ["process", "strategy", "integrity"] as const;
const SHARED = "BOUTS_JUDGE_";
const KNOWN_NAME = /^BOUTS_JUDGE_(?:PROCESS_|STRATEGY_|INTEGRITY_)?(?:URL|MODEL|API_KEY|PROTOCOL)$/;

/** Reads BOUTS_JUDGE_URL and its kin. A judge with neither a URL nor a model uses rules. */
export function judgeModelsFrom(env: Environment): JudgeModels {
  const given = Object.keys(env).filter((name) => name.startsWith(SHARED) && settingOf(env, name));
  const unknown = given.find((name) => !KNOWN_NAME.test(name));
  if (unknown) {
    throw new InputError(
      `${unknown} isn't a setting. After ${SHARED} come URL, MODEL, API_KEY or PROTOCOL, optionally behind PROCESS_, STRATEGY_ or INTEGRITY_.`,
    );
  }
  const models: JudgeModels = {};
  for (const role of ROLES) {
    const endpoint = endpointFrom(env, `${SHARED}${role.toUpperCase()}_`);
    if (endpoint) models[role] = endpoint;
  }
  if (given.length > 0 && Object.keys(models).length === 0) {
    throw new InputError(
      `${given[0]} is set, but no judge has a model. Set ${SHARED}URL and ${SHARED}MODEL too, or unset it.`,
    );
  }
  return models;
}

function endpointFrom(env: Environment, prefix: string): ModelEndpoint | undefined {
  const own = (field: Field): Setting | undefined => settingOf(env, prefix + field);
  const shared = (field: Field): Setting | undefined => settingOf(env, SHARED + field);
  const url = own("URL") ?? shared("URL");
  const model = own("MODEL") ?? shared("MODEL");
  if (!url || !model) {
    const stray = own("URL") ?? own("MODEL") ?? own("API_KEY") ?? own("PROTOCOL");
    const missing = url ? "MODEL" : "URL";
    if (stray) throw new InputError(`${stray.name} is set, so ${prefix}${missing} or ${SHARED}${missing} must be too.`);
    return undefined;
  }
  const fault = urlFault(url.value);
  if (fault) throw new InputError(`${url.name} ${fault}.`);

  // The shared key and protocol belong to the shared URL, and go nowhere else.
  const forUrl = (field: Field): Setting | undefined =>
    own(field) ?? (url.value === shared("URL")?.value ? shared(field) : undefined);
  const apiKey = forUrl("API_KEY");
  if (apiKey && /[^!-~]/.test(apiKey.value)) {
    throw new InputError(`${apiKey.name} holds a space or a character that no key has. Copy the key again.`);
  }
  const named = forUrl("PROTOCOL");
  const protocol = named ? PROTOCOLS.find((each) => each === named.value.toLowerCase()) : protocolOf(url.value);
  if (protocol) return { url: url.value, model: model.value, apiKey: apiKey?.value ?? "", protocol };
  throw new InputError(
    named
      ? `${named.name} must be ${PROTOCOLS.join(" or ")}, not ${JSON.stringify(named.value)}.`
      : `${url.name} must be the full URL, ending in /messages or /chat/completions. For any other, set ${url.name.replace(/URL$/, "PROTOCOL")}.`,
  );
}

function settingOf(env: Environment, name: string): Setting | undefined {
  const value = env[name]?.trim();
  return value ? { name, value } : undefined;
}
