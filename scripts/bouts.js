// The `bouts` program, run from a checkout: gets ready what the command needs, then runs it.
import { pathToFileURL } from "node:url";
import { PROGRAM } from "./setup/bundle.js";
import { prepare } from "./setup/prepare.js";

const [command, subcommand] = process.argv.slice(2);
const grades =
  command === "serve" ||
  command === "demo" ||
  (command === "challenges" && ["check", "import"].includes(subcommand ?? ""));
const storesData = command === "demo" || (command === "serve" && !process.env.DATABASE_URL);
await prepare(storesData ? ["bubblewrap", "postgresql"] : grades ? ["bubblewrap"] : []);

const program = pathToFileURL(PROGRAM).href;
// npm runs scripts in the checkout's root, but paths in arguments are relative to where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import(program);
