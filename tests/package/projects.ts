// New projects outside the checkout, in which commands run as a user would type them.
import { execFile } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { packageFile } from "../../server/src/platform/package-files.ts";

/** Nothing of the checkout's is on the PATH, and no setting of the `npm run` that started the tests is passed on. */
export async function runIn(cwd: string, command: string[], settings: NodeJS.ProcessEnv = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|BOUTS_|INIT_CWD$|DATABASE_URL$|NODE$)/.test(name),
  );
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [dirname(process.execPath), ...folders].join(delimiter),
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    // npx must never fetch a stranger's package of the same name.
    npm_config_yes: "false",
    ...settings,
  };
  return (await promisify(execFile)(command[0], command.slice(1), { cwd, env })).stdout;
}

/** Gives the tarball's path. */
export async function pack(folder: string, destination: string) {
  const output = await runIn(packageFile("."), ["npm", "pack", folder, "--silent", "--pack-destination", destination]);
  return join(destination, output.trim());
}
