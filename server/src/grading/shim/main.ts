// Runs beside a JavaScript submission, and answers calls with values. The submission can rewrite all of it,
// so nothing here is trusted and nothing here decides a test.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { openChannel } from "../wire/channel.ts";
import { toLine } from "../wire/lines.ts";
import { type Call, PROGRAM_PREFIX, type ToShim } from "../wire/messages.ts";
import { answer, keepModule } from "./calls.ts";
import { describeLoadError, loadDriver, loadEntryPoints, loadModule, WORKSPACE } from "./modules.ts";

const write = openChannel((line) => void handle(JSON.parse(line.toString())));
let unanswered = 0;

async function obey(message: ToShim): Promise<object | undefined> {
  if (message.type === "write") {
    if (message.path.includes("/")) mkdirSync(dirname(message.path), { recursive: true });
    writeFileSync(message.path, message.base64, "base64");
    return undefined;
  }
  const { key, driver, entryPoints } = message;
  try {
    if (driver !== undefined) keepModule(key, await loadDriver(driver));
    else if (key.startsWith(PROGRAM_PREFIX)) (await import("./programs.ts")).parse(key.slice(PROGRAM_PREFIX.length));
    else keepModule(key, await (entryPoints ? loadEntryPoints(key, entryPoints) : loadModule(key)));
    return { type: "loaded" };
  } catch (error) {
    return { type: "loaded", error: describeLoadError(error) };
  }
}

async function handle(message: ToShim | [number, Call]): Promise<void> {
  unanswered += 1;
  const response = Array.isArray(message) ? [message[0], await answer(message[1])] : await obey(message);
  unanswered -= 1;
  if (response) write(toLine(response));
}

// Code that hands these on to a `Worker` would have the size of the thread pool refused.
process.execArgv = process.execArgv.filter((option) => !option.startsWith("--v8-pool-size"));

// A stray failure that comes after its call was answered would otherwise be blamed on whichever test is next.
process.on("unhandledRejection", () => {});
process.on("uncaughtException", () => {
  if (unanswered > 0) process.exit(1);
});

process.chdir(WORKSPACE);
write(toLine({ type: "ready" }));
