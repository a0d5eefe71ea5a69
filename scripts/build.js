// Builds what gets packed: the `bouts` program, or with --sdk the SDK. Run it from the root of the checkout.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { bundle } from "./setup/bundle.js";
import { installPackages } from "./setup/packages.js";

// A fresh clone can be packed as it is.
if (process.env.npm_command === "pack") installPackages();

if (process.argv.includes("--sdk")) {
  rmSync("sdk/dist", { recursive: true, force: true });
  const tsc = ["node_modules/@typescript/native/bin/tsc", "--project", "sdk/tsconfig.build.json"];
  execFileSync(process.execPath, tsc, { stdio: ["ignore", 2, 2] });
} else {
  // Earlier builds leave chunks behind, which would be packed.
  rmSync("dist", { recursive: true, force: true });
  await bundle();
}
