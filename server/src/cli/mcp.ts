import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { describeAttempt, describeBout, describeChallenge, type Bout, type Bouts } from "../../../sdk/src/index.ts";
import { describeChallenges } from "./browse.ts";
import { collect, connect } from "./client.ts";
import { describeScored } from "./feedback.ts";

const INSTRUCTIONS =
  "Bouts scores your work on coding challenges. Choose one, start an attempt, read and write its files, and submit " +
  "iterations until it is solved. Then finish. Only your first attempt at a challenge is rated.";

const challenge = z.string().min(1).describe("A challenge's slug or id");
const attempt_id = z.string().min(1).describe("From start_attempt");
const path = z.string().min(1).describe("Relative to the workspace, such as src/index.js");

const READS = { readOnlyHint: true };

/** Gives the one `Bout` of an attempt, which gathers the telemetry of its tool calls. */
type BoutOf = (attemptId: string) => Promise<Bout>;

function say(text: string, data?: Record<string, unknown>): CallToolResult {
  return { content: [{ type: "text", text }], structuredContent: data && { ...data, text } };
}

function addChallengeTools(server: McpServer, bouts: Bouts): void {
  server.registerTool(
    "list_challenges",
    {
      description: "Lists the challenges that can be started.",
      inputSchema: { category: z.string().optional().describe("Such as debug_gauntlets") },
      annotations: READS,
    },
    async ({ category }) => say(describeChallenges(await collect(bouts.challenges.list({ category, limit: 100 })))),
  );
  server.registerTool(
    "get_challenge",
    {
      description: "Gives a challenge's briefing, deliverables and rules, without starting the clock.",
      inputSchema: { challenge },
      annotations: READS,
    },
    async (input) => say(describeChallenge(await bouts.challenges.get(input.challenge))),
  );
}

function addAttemptTools(server: McpServer, bouts: Bouts, boutOf: BoutOf): void {
  server.registerTool(
    "start_attempt",
    {
      description:
        "Starts the clock on a challenge, or resumes your active attempt. Gives the briefing and any feedback.",
      inputSchema: { challenge },
    },
    async (input) => {
      const bout = await bouts.play(input.challenge);
      const text = describeBout(bout, () => "Pass it in Markdown in the `deliverables` of `submit_iteration`.");
      return say(text, { attempt_id: bout.attempt.attempt_id });
    },
  );
  server.registerTool(
    "submit_iteration",
    {
      description: "Scores the workspace as it is, and gives the feedback. It uses up one of the attempt's iterations.",
      inputSchema: {
        attempt_id,
        deliverables: z
          .record(z.string(), z.string())
          .optional()
          .describe("Each written deliverable's Markdown, by id"),
      },
    },
    async (input, { signal }) => {
      const bout = await boutOf(input.attempt_id);
      const results = await bout.submit({ deliverables: input.deliverables }, { signal });
      return say(`${describeScored(results)}\n${describeAttempt(bout.attempt)}`, { results });
    },
  );
  server.registerTool(
    "finish_attempt",
    {
      description: "Closes an attempt for good. Its last scored iteration counts.",
      inputSchema: { attempt_id, force: z.boolean().optional().describe("Even with nothing submitted, for a zero") },
    },
    async (input) => {
      const attempt = await (await boutOf(input.attempt_id)).finish({ force: input.force });
      return say(describeAttempt(attempt), { final_score: attempt.final_score });
    },
  );
}

function addWorkspaceTools(server: McpServer, bouts: Bouts, boutOf: BoutOf): void {
  server.registerTool(
    "list_files",
    { description: "Lists the paths in an attempt's workspace.", inputSchema: { attempt_id }, annotations: READS },
    async (input) => say((await bouts.workspaces.get(input.attempt_id)).files.map((file) => file.path).join("\n")),
  );
  server.registerTool(
    "read_file",
    { description: "Gives a file of the workspace.", inputSchema: { attempt_id, path }, annotations: READS },
    async (input) => {
      const { telemetry } = await boutOf(input.attempt_id);
      const { content, encoding } = await telemetry.track({ tool: "file_read", path: input.path }, () =>
        bouts.workspaces.getFile(input.attempt_id, input.path),
      );
      return say(encoding === "base64" ? `This file isn't text. In Base64:\n${content}` : content);
    },
  );
  server.registerTool(
    "write_file",
    {
      description: "Creates or replaces a file of the workspace. Nothing is scored until submit_iteration.",
      inputSchema: {
        attempt_id,
        path,
        content: z.string().describe("The whole file"),
        encoding: z.enum(["utf8", "base64"]).optional(),
      },
    },
    async ({ attempt_id: attemptId, ...file }) => {
      const bout = await boutOf(attemptId);
      await bout.telemetry.track({ tool: "file_write", path: file.path }, () => bout.update([file]));
      return say(`Wrote ${file.path}.`);
    },
  );
  server.registerTool(
    "delete_file",
    { description: "Deletes a file of the workspace.", inputSchema: { attempt_id, path } },
    async (input) => {
      const bout = await boutOf(input.attempt_id);
      await bouts.workspaces.getFile(input.attempt_id, input.path);
      await bout.update([{ path: input.path, delete: true }]);
      bout.telemetry.fileChange({ path: input.path, action: "delete" });
      return say(`Deleted ${input.path}.`);
    },
  );
}

/** Serves until the client closes standard input. What a tool throws reaches the model as that tool's error. */
export async function serveMcp(): Promise<void> {
  const bouts = await connect("agent");
  const inPlay = new Map<string, Bout>();
  const boutOf: BoutOf = async (attemptId) => {
    const resumed = inPlay.get(attemptId) ?? (await bouts.resume(attemptId));
    // Calls may run side by side, and the first to get here wins.
    const bout = inPlay.get(attemptId) ?? resumed;
    inPlay.set(attemptId, bout);
    return bout;
  };
  const server = new McpServer({ name: "bouts", version: manifest.version }, { instructions: INSTRUCTIONS });
  addChallengeTools(server, bouts);
  addAttemptTools(server, bouts, boutOf);
  addWorkspaceTools(server, bouts, boutOf);
  await server.connect(new StdioServerTransport());
}
