// A chat completions endpoint that solves a HumanEvalPack task in three turns. It shares the cores with what is being
// timed, so unlike the tests' scripted endpoint it checks nothing and keeps nothing.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { listen } from "../../server/src/platform/listen.ts";

interface ChatRequest {
  messages: { role: string; content: string }[];
  tools: { function: { name: string; parameters: { required?: string[] } } }[];
}

function nextCall({ messages, tools }: ChatRequest, solutions: Map<string | undefined, string>) {
  const task = /Python\/\d+/.exec(messages.find(({ role }) => role === "user")?.content ?? "")?.[0];
  const toSubmit = tools.find((tool) => tool.function.name === "submit")?.function.parameters.required ?? [];
  const turn = messages.filter(({ role }) => role === "assistant").length;
  const { name, input } = [
    { name: "file_read", input: { path: "solution.py" } },
    { name: "file_write", input: { path: "solution.py", content: solutions.get(task) } },
    { name: "submit", input: Object.fromEntries(toSubmit.map((field) => [field, "Done."])) },
  ][Math.min(turn, 2)];
  return { id: `call_${turn}`, type: "function", function: { name, arguments: JSON.stringify(input) } };
}

/** `solutions` is by task id. */
export async function startInstantModel(solutions: Map<string | undefined, string>) {
  const model = { name: "instant", apiKey: "sk-instant-4f9a1c7e", baseUrl: "", turns: 0 };
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      model.turns++;
      const message = { role: "assistant", content: null, tool_calls: [nextCall(Object(body), solutions)] };
      const completion = {
        id: "chatcmpl-instant",
        object: "chat.completion",
        created: 0,
        model: model.name,
        choices: [{ index: 0, message, finish_reason: "tool_calls" }],
        usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 },
      };
      response.setHeader("Content-Type", "application/json").end(JSON.stringify(completion));
    });
  });
  model.baseUrl = `http://127.0.0.1:${await listen(server, "127.0.0.1", 0, "the model's port")}/v1`;
  return { model, close: () => server.close().closeAllConnections() };
}
