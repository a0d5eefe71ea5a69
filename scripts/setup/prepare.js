// Makes a fresh clone ready. It is plain JavaScript with no dependencies, since it runs before they are installed.
import { bundle, isBundleCurrent } from "./bundle.js";
import { installPackages } from "./packages.js";
import { installPrograms } from "./programs.js";

/**
 * Run from the root of the checkout. Ends the process with a message if something can't be had.
 * @param {Parameters<typeof installPrograms>[0]} programs
 */
export async function prepare(programs) {
  try {
    if (Number.parseInt(process.versions.node) < 26) {
      throw new Error(`Bouts needs Node 26 or later, and this is ${process.versions.node}.`);
    }
    if (programs.length > 0) installPrograms(programs);
    installPackages();
    if (!isBundleCurrent()) await bundle();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
