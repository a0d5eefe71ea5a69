import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { messageOf, PlatformFault } from "../platform/errors.ts";
import { packageFile } from "../platform/package-files.ts";

/** The Python that sandboxes run. The paths of its program and its library hold no link. */
export interface Python {
  version: string;
  program: string;
  /** The folder of the standard library. */
  library: string;
  /** Where it looks for installed packages. */
  packageFolders: string[];
}

const OLDEST = "3.15";

export const PYTHON_ADVICE = `Put Python ${OLDEST} or later first on the PATH as python3: from the system's packages, conda-forge, uv or pyenv.`;

let found: Promise<Python> | undefined;

/** Finds the `python3` on the PATH, once. Rejects with a `PlatformFault` that says what to do if it won't serve. */
export function findPython(): Promise<Python> {
  return (found ??= askPython());
}

async function askPython(): Promise<Python> {
  const args = ["-I", "-S", packageFile("server/src/sandbox/python-facts.py")];
  const { stdout } = await promisify(execFile)("python3", args).catch((error: unknown) => {
    throw new PlatformFault(`python3 is missing, or doesn't run: ${messageOf(error).trim()}\n${PYTHON_ADVICE}`);
  });
  const python: Python = JSON.parse(stdout);
  if (python.version.localeCompare(OLDEST, "en", { numeric: true }) >= 0) return python;
  throw new PlatformFault(`${python.program} is Python ${python.version}, which is too old. ${PYTHON_ADVICE}`);
}
