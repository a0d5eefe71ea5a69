// New projects outside the checkout, in which commands run as a user would type them.
import { execFile } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { it } from "mocha";
import { packageFile } from "../../server/src/platform/package-files.ts";

export interface Runtime {
  major: number;
  /** Holds `node`, `npm` and `npx`. */
  bin: string;
}

export const OWN_NODE: Runtime = { major: parseInt(process.versions.node), bin: dirname(process.execPath) };
export const NODE_24 = process.env.BOUTS_TEST_NODE24 ? { major: 24, bin: process.env.BOUTS_TEST_NODE24 } : undefined;

/** Nothing of the checkout's is on the PATH, and no setting of the `npm run` that started the tests is passed on. */
export async function runIn(cwd: string, command: string[], { bin } = OWN_NODE, settings: NodeJS.ProcessEnv = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|BOUTS_|INIT_CWD$|DATABASE_URL$|NODE$)/.test(name),
  );
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [bin, ...folders].join(delimiter),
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

/** One test on the Node that runs the tests, and one on Node 24, which is pending without its setting. */
export function itOnEachNode(title: string, test: (runtime: Runtime) => Promise<void>) {
  it(`${title}, on this Node (${OWN_NODE.major})`, () => test(OWN_NODE));
  if (NODE_24) it(`${title}, on Node 24`, () => test(NODE_24));
  else it(`${title}, on Node 24 (set BOUTS_TEST_NODE24 to its bin folder)`);
}
