import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Manifest } from "../../challenges/types.ts";
import type { Tool } from "../../models/types.ts";

export const COMMAND_SECONDS = 120;

const path = z.string().describe("Relative to /workspace");

const WORKSPACE_TOOLS = {
  bash: {
    description: `Runs a command in a new bash in /workspace, with no network, for up to ${COMMAND_SECONDS} seconds. Files last from call to call; variables and cd don't.`,
    input: z.object({ command: z.string() }).transform((input) => ({ tool: "bash" as const, ...input })),
  },
  file_read: {
    description: "Gives a file's text, or lists the files in a folder.",
    input: z
      .object({ path, start_line: z.int().min(1).optional().describe("For the rest of a long file") })
      .transform((input) => ({ tool: "file_read" as const, ...input })),
  },
  file_write: {
    description: "Creates a file or replaces all of it.",
    input: z.object({ path, content: z.string() }).transform((input) => ({ tool: "file_write" as const, ...input })),
  },
  search: {
    description: "Finds the lines that hold a text, in any letter case. The text is plain, not a pattern.",
    input: z
      .object({ text: z.string().min(1).max(1000), path: path.optional().describe("A file or folder to search in") })
      .transform((input) => ({ tool: "search" as const, ...input })),
  },
};

export type WorkspaceAction = z.output<(typeof WORKSPACE_TOOLS)[keyof typeof WORKSPACE_TOOLS]["input"]>;

/** A tool call whose arguments have been checked. */
export type Action = WorkspaceAction | { tool: "submit"; written: Record<string, string | undefined> };

/** Each written deliverable is an argument of its own. */
function submitTool({ deliverables }: Manifest): Tool<Action> {
  const fields = deliverables
    .filter(({ format }) => format === "markdown")
    .map(({ id, description, required }) => {
      const text = z.string().describe(`${description}, in Markdown`);
      return [id, required ? text : text.optional()] as const;
    });
  return {
    description: "Submits the workspace as it is now for scoring by the hidden tests, and gives the results.",
    input: z.object(Object.fromEntries(fields)).transform((written) => ({ tool: "submit" as const, written })),
  };
}

/** A schema is slow to make and to use for the first time, and most challenges of a suite ask for the same. */
const submitTools = new LRUCache<string, Tool<Action>, Manifest>({
  max: 200,
  memoMethod: (_key, _old, { context }) => submitTool(context),
});

export function toolsFor(manifest: Manifest): Record<string, Tool<Action>> {
  const submit = submitTools.memo(JSON.stringify(manifest.deliverables), { context: manifest });
  const allowed = Object.entries(WORKSPACE_TOOLS).filter(([name]) => manifest.allowed_tools.includes(name));
  return { ...Object.fromEntries(allowed), submit };
}
