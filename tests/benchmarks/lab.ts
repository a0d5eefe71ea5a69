// Scripted models that play "The Till", and a lab that points an arena at them.
import assert from "node:assert/strict";
import { afterEach, before } from "mocha";
import type { Bouts, RunRequest } from "../../sdk/src/index.ts";
import { collect } from "../../server/src/cli/client.ts";
import type { Protocol } from "../../server/src/models/types.ts";
import { type Arena, useArena } from "../arena.ts";
import {
  type ReceivedRequest,
  type Script,
  type ScriptedCall,
  type ScriptedEndpoint,
  type ScriptedReply,
  startScriptedEndpoint,
} from "../models/scripted-endpoint.ts";
import { fix } from "../till.ts";

type Quality = Parameters<typeof fix>[0];

export const LOOPBACK = { BOUTS_OUTBOUND_ALLOW: "127.0.0.1" };

/** An outage that asks for so long a wait that no retry is made. */
export const DOWN: ScriptedReply = { status: 503, message: "down for repairs", headers: { "retry-after": "3600" } };

export const NEVER = new Promise<never>(() => {});

export function bash(command: string): ScriptedCall {
  return { name: "bash", input: { command } };
}

export function write(quality: Quality, language: "js" | "py" = "py"): ScriptedCall {
  return { name: "file_write", input: fix(quality, 1, language).files[0] };
}

export function submit(quality: Quality): ScriptedCall {
  return { name: "submit", input: fix(quality).deliverables };
}

export function turnOf(request: ReceivedRequest) {
  return request.messages.filter(({ role }) => role === "assistant").length;
}

/** Gives each conversation these replies in order, and then stops. A list of calls is a reply. */
export function turns(...replies: (ScriptedReply | ScriptedCall[])[]): Script {
  return (request) => {
    const reply = replies[turnOf(request)] ?? { text: "That is all." };
    return Array.isArray(reply) ? { calls: reply } : reply;
  };
}

/** Writes a fix of the Python challenge and submits it, in one turn. */
export function solver(quality: Quality) {
  return turns([write(quality), submit(quality)]);
}

export function agentConfig({ model, url, apiKey }: ScriptedEndpoint) {
  return { model, api_endpoint: url, api_key: apiKey };
}

export class Lab {
  readonly arena: Arena;
  bouts!: Bouts;
  key = "";
  /** The Python challenge that runs play unless they name others. */
  challengeId = "";
  readonly #endpoints: ScriptedEndpoint[] = [];

  constructor(arena: Arena) {
    this.arena = arena;
  }

  async open() {
    ({ bouts: this.bouts, key: this.key } = await this.arena.user({ tier: "enterprise" }));
    this.challengeId = (await this.arena.publish({ language: "py" })).id;
  }

  async endpoint(script: Script, protocol: Protocol = "anthropic") {
    const endpoint = await startScriptedEndpoint(protocol, script);
    this.#endpoints.push(endpoint);
    return endpoint;
  }

  request(endpoint: ScriptedEndpoint, options: Partial<RunRequest> = {}): RunRequest {
    const challenges = options.benchmark_suite === undefined && { challenge_ids: [this.challengeId] };
    return { agent_config: agentConfig(endpoint), ...challenges, ...options };
  }

  async start(endpoint: ScriptedEndpoint, options?: Partial<RunRequest>) {
    return (await this.bouts.benchmarks.create(this.request(endpoint, options))).benchmark_id;
  }

  /** Waits for a run's end. `item` is its first, and `outputs` are what the tools gave in that one. */
  async ended(id: string) {
    const run = await this.bouts.benchmarks.wait(id);
    const items = await collect(this.bouts.benchmarks.items(id));
    const { transcript, ...item } = await this.bouts.benchmarks.transcript(id, 1);
    const outputs = transcript.filter(({ role }) => role === "tool").map(({ text }) => text);
    return { id, run, items, item, transcript, outputs };
  }

  /** A whole run, in which the endpoint must have had no request to reject. */
  async run(script: Script, { protocol, ...options }: Partial<RunRequest> & { protocol?: Protocol } = {}) {
    const endpoint = await this.endpoint(script, protocol);
    const ended = await this.ended(await this.start(endpoint, options));
    assert.deepEqual(endpoint.rejections, []);
    return { ...ended, endpoint };
  }

  async closeEndpoints() {
    await Promise.all(this.#endpoints.splice(0).map((endpoint) => endpoint.close()));
  }
}

/** An arena and a lab for the tests of one `describe`. */
export function useLab(env: NodeJS.ProcessEnv = {}) {
  const lab = new Lab(useArena({ ...LOOPBACK, ...env }));
  before(() => lab.open());
  afterEach(() => lab.closeEndpoints());
  return lab;
}
