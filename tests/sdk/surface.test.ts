import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { operations } from "../../generated/operations.ts";
import { inBatches, jsonBytes } from "../../sdk/src/batches.ts";
import { Bouts, TelemetryRecorder } from "../../sdk/src/index.ts";
import { packageFile } from "../../server/src/platform/package-files.ts";

const read = (path: string) => readFileSync(packageFile(path), "utf8");

async function importsOf(entry: string) {
  const options = { bundle: true, write: false, metafile: true, format: "esm", platform: "node" } as const;
  const { metafile } = await build({ ...options, entryPoints: [packageFile(entry)], packages: "external" });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports.map(({ path }) => path));
  return [...new Set(imports)].toSorted();
}

describe("the SDK's surface", () => {
  it("has a method for every operation", async () => {
    const sent: string[] = [];
    const fetch = async (request: Request) => {
      sent.push(`${request.method.toLowerCase()} ${new URL(request.url).pathname}`);
      return Response.json({}, { status: 418 });
    };
    const bouts = new Bouts({ fetch });
    for (const resource of [bouts, ...Object.values(bouts)]) {
      const names = Object.getOwnPropertyNames(Object.getPrototypeOf(resource));
      for (const name of names.filter((method) => method !== "constructor")) {
        const call = async () => {
          const result = resource[name]("ID", "ID");
          await (result.next?.() ?? result);
        };
        await call().catch(() => {});
      }
    }
    const missing = operations.filter(
      ({ method, path }) => !sent.includes(`${method} ${path.replaceAll(/{\w+}/g, "ID")}`),
    );
    assert.deepEqual(
      missing.map(({ id }) => id),
      [],
    );
  });

  it("imports nothing of Node's in its core, and no package but those that it declares", async () => {
    const { dependencies } = JSON.parse(read("sdk/package.json"));
    assert.deepEqual(await importsOf("sdk/src/index.ts"), Object.keys(dependencies));
    const packages = (await importsOf("sdk/src/node.ts")).filter((path) => !path.startsWith("node:"));
    assert.deepEqual(
      packages.filter((name) => !(name in dependencies)),
      [],
    );
  });

  it("has the version of the program, and the same ranges for its dependencies", () => {
    const [sdk, root] = ["sdk/package.json", "package.json"].map((file) => JSON.parse(read(file)));
    assert.equal(sdk.version, root.version);
    assert.deepEqual({ ...root.dependencies, ...sdk.dependencies }, root.dependencies);
  });

  it("documents every error code that it names", () => {
    const codes = Array.from(read("sdk/src/errors.ts").matchAll(/^ {2}\| "(\w+)"/gm), ([, code]) => code);
    assert.ok(codes.includes("rate_limited"));
    assert.deepEqual(
      codes.filter((code) => !read("docs/sdk.md").includes(`\`${code}\``)),
      [],
    );
  });

  it("splits changes into batches that fit, loses none, and sends deletions first", async () => {
    const change = fc.oneof(
      fc.record({ path: fc.string(), content: fc.string({ unit: "grapheme", maxLength: 20 }) }),
      fc.record({ path: fc.string(), delete: fc.constant(true) }),
    );
    const property = fc.property(fc.array(change, { maxLength: 40 }), (changes) => {
      const batches = inBatches(changes, 300);
      assert.ok(batches.every((batch) => batch.length > 0 && jsonBytes(batch) <= 301));
      const deletions = changes.filter((file) => "delete" in file);
      assert.deepEqual(batches.flat(), [...deletions, ...changes.filter((file) => "content" in file)]);
    });
    await fc.assert(property, { seed: 9 });
  });

  it("records a tool's call with its time and outcome, and passes on what it returns or throws", async () => {
    const telemetry = new TelemetryRecorder();
    assert.equal(await telemetry.track({ tool: "search" }, () => 7), 7);
    await assert.rejects(
      telemetry.track({ tool: "bash" }, () => Promise.reject(new Error("no"))),
      /no/,
    );
    const calls: { tool: string; ok: boolean; at: string }[] = JSON.parse(JSON.stringify(telemetry)).tool_calls;
    assert.deepEqual(
      calls.map(({ tool, ok, at }) => [tool, ok, Date.parse(at) > 0]),
      [
        ["search", true, true],
        ["bash", false, true],
      ],
    );
  });
});
