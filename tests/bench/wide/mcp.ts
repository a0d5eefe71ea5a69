// Every tool of `bouts mcp`, on a workspace of many files.
import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { fix } from "../../till.ts";
import { PROGRAM, type Tour } from "./tour.ts";

export async function* tourMcp(tour: Tour) {
  const { bouts, key } = await tour.stage.user();
  const [challenge] = tour.takeSlugs(1);
  const { files, deliverables } = fix("full", 1, "py");
  const client = new Client({ name: "bench", version: "1" });
  const env = tour.clientEnv(key);
  const transport = new StdioClientTransport({ command: process.execPath, args: [PROGRAM, "mcp"], env });
  tour.stage.onClose(() => client.close());
  await tour.time("bouts mcp, until it answers", () => client.connect(transport));

  const untimed = new Set((await client.listTools()).tools.map(({ name }) => name));
  async function call(name: string, input: Record<string, unknown> = {}) {
    const reply = await tour.time(`bouts mcp: ${name}`, () => client.callTool({ name, arguments: input }));
    const { content, isError } = CallToolResultSchema.parse(reply);
    assert.ok(!isError && content[0].type === "text", JSON.stringify(content));
    untimed.delete(name);
    return content[0].text;
  }

  for (let round = 0; round < 5; round++) {
    yield;
    await tour.emptyCaches();
    assert.ok((await call("list_challenges")).split("\n").length > tour.size.challenges / 2);
  }
  await call("get_challenge", { challenge });
  const attempt_id = /att_\w+/.exec(await call("start_attempt", { challenge }))?.[0] ?? "";
  const many = tour.files(1);
  await bouts.workspaces.update(attempt_id, { files: many });
  assert.ok((await call("list_files", { attempt_id })).split("\n").length > many.length);
  for (const { path, content } of many.slice(0, 20)) {
    assert.equal(await call("read_file", { attempt_id, path }), content);
    await call("delete_file", { attempt_id, path });
    await call("write_file", { attempt_id, ...files[0] });
  }
  assert.match(await call("submit_iteration", { attempt_id, deliverables }), /Solved/);
  await call("finish_attempt", { attempt_id });
  await client.close();
  assert.deepEqual([...untimed], [], "These tools are not timed.");
}
