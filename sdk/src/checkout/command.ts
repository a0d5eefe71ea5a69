// Runs a coding agent's command in a checkout.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { BoutsError, reasonOf } from "../errors.ts";
import { DELIVERABLES_FOLDER, PROMPT_FILE } from "./notes.ts";

export interface CommandRun {
  /** From `findProgram`. */
  program: string;
  args: string[];
  folder: string;
  prompt: string;
  env: Record<string, string>;
  /** Where the command's standard output goes. */
  output: "stdout" | "stderr";
  /** Stops the command. */
  signal: AbortSignal;
}

const PLACEHOLDER = /\{prompt(_file)?\}/g;
const SECONDS_TO_STOP = 5;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of a program, as a shell in the current folder would find it. */
export function findProgram(name: string): string {
  const folders = /[\\/]/.test(name) ? ["."] : (process.env.PATH ?? "").split(delimiter);
  const program = folders.flatMap((folder) => [resolve(folder, name), resolve(folder, `${name}.exe`)]).find(isProgram);
  if (program) return program;
  const fault = existsSync(name) ? "is not an executable file on the PATH" : "was not found";
  const advice = "Give a program and its arguments as separate words; for a shell line, use sh -c '...'.";
  throw new BoutsError(`The command ${JSON.stringify(name)} ${fault}. ${advice}`, { code: "command_not_found" });
}

/** `python agent.py` means the caller's own file, though the command runs in the workspace. */
function expand(arg: string, { folder, prompt }: CommandRun): string {
  const isOwnFile = /[./]/.test(arg) && existsSync(arg) && statSync(arg).isFile() && !existsSync(join(folder, arg));
  if (isOwnFile) return resolve(arg);
  return arg.replaceAll(PLACEHOLDER, (_, isFile) => (isFile ? join(folder, PROMPT_FILE) : prompt));
}

/** No setting of the arena's reaches the command, and nor does the key under another name. */
function environment({ folder, env }: CommandRun): NodeJS.ProcessEnv {
  const key = process.env.BOUTS_API_KEY?.trim();
  const kept = Object.entries(process.env).filter(
    ([name, value]) => !/^BOUTS_|^DATABASE_URL$/i.test(name) && !(key && value?.includes(key)),
  );
  return {
    ...Object.fromEntries(kept),
    ...env,
    PWD: folder,
    BOUTS_PROMPT_FILE: join(folder, PROMPT_FILE),
    BOUTS_DELIVERABLES_DIR: join(folder, DELIVERABLES_FOLDER),
  };
}

/** Throws if the command fails, unless it was stopped. */
export async function runCommand(run: CommandRun): Promise<void> {
  const readsPrompt = !run.args.some((arg) => arg.match(PLACEHOLDER));
  // In a group of its own, the command can be stopped with all its children. An interactive one must keep the terminal.
  const detached = process.platform !== "win32" && (readsPrompt || !process.stdin.isTTY);
  let pid: number | undefined;
  const kill = (signal: NodeJS.Signals): void => {
    try {
      if (pid) process.kill(detached ? -pid : pid, signal);
    } catch {
      // It has ended already.
    }
  };
  let timer: NodeJS.Timeout | undefined;
  const stop = (): void => {
    kill("SIGTERM");
    timer = setTimeout(() => kill("SIGKILL"), SECONDS_TO_STOP * 1000);
  };
  run.signal.addEventListener("abort", stop);
  try {
    const args = run.args.map((arg) => expand(arg, run));
    const child = spawn(run.program, args, {
      cwd: run.folder,
      env: environment(run),
      detached,
      stdio: [readsPrompt ? "pipe" : "inherit", run.output === "stdout" ? 1 : 2, 2],
    });
    pid = child.pid;
    // A command need not read its input.
    child.stdin?.on("error", () => {}).end(`${run.prompt}\n`);
    const [code, signal]: unknown[] = await once(child, "exit");
    if (code !== 0) throw new Error(code === null ? `it was ended by ${String(signal)}` : `exit code ${Number(code)}`);
  } catch (error) {
    if (run.signal.aborted) return;
    throw new BoutsError(`The command failed (${reasonOf(error)}).`, { code: "command_failed", cause: error });
  } finally {
    run.signal.removeEventListener("abort", stop);
    clearTimeout(timer);
    if (detached) kill("SIGKILL");
  }
}
