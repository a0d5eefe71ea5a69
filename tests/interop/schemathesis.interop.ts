import { describe, it } from "mocha";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { pythonTools, run, SLOW_MS } from "./tools.ts";

/** A network of its own, with only loopback. /run is hidden, since the host's resolvers listen there. */
const CONFINED = ["bwrap", "--unshare-net", "--die-with-parent", "--dev-bind", "/", "/", "--tmpfs", "/run"];

describe("Schemathesis", function () {
  this.timeout(SLOW_MS);

  // It invents URLs for webhooks and model endpoints, and the server would call them.
  it("finds no server error, and no reply that breaks the schema, on any operation", async () => {
    const mocha = [process.execPath, packageFile("node_modules/mocha/bin/mocha.js"), "--reporter", "spec"];
    const suite = packageFile("tests/interop/schemathesis/confined.ts");
    console.log((await run([...CONFINED, ...mocha, suite], { env: await pythonTools() })).stdout);
  });
});
