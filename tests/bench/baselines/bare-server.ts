// The least that a sandboxed grader does: one cold bubblewrap a request, all cases in one exchange, nothing stored.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { json } from "node:stream/consumers";

interface Case {
  basket: unknown;
  expected: number;
}

const cases: Case[] = JSON.parse(process.env.CASES ?? "");
const python: { program: string; library: string } = JSON.parse(process.env.PYTHON ?? "");
const harness = (name: string) => readFileSync(`tests/bench/baselines/${name}`, "utf8");

const COMMANDS: Record<string, string[]> = {
  py: [python.program, "-I", "-c", harness("harness.py")],
  js: ["/runtime/node", "--input-type=commonjs", "--eval", harness("harness.cjs")],
};

const ISOLATION = [
  ["--unshare-all", "--die-with-parent", "--new-session", "--clearenv", "--proc", "/proc", "--dev", "/dev"],
  ...["/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", dirname(dirname(python.library))].map((path) => [
    "--ro-bind-try",
    path,
    path,
  ]),
  ["--ro-bind", process.execPath, "/runtime/node", "--tmpfs", "/workspace", "--chdir", "/workspace"],
].flat();

async function grade({ language, code }: { language: string; code: string }) {
  const child = spawn("bwrap", [...ISOLATION, ...COMMANDS[language]], { stdio: ["pipe", "pipe", "inherit"] });
  child.stdin.end(JSON.stringify({ code, inputs: cases.map(({ basket }) => basket) }));
  const values = Object(await json(child.stdout));
  return { passed: cases.filter(({ expected }, index) => values[index] === expected).length };
}

const server = createServer((request, response) => {
  void json(request)
    .then((body) => grade(Object(body)))
    .then((result) => response.setHeader("Content-Type", "application/json").end(JSON.stringify(result)));
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${Object(server.address()).port}`));
