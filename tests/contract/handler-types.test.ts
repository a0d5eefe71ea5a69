import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, it } from "mocha";
import ts from "typescript";
import { handlersFile } from "../../scripts/generate/handlers-file.ts";
import { readOperations } from "../../scripts/generate/operations-file.ts";

const document = JSON.parse(readFileSync("generated/openapi.json", "utf8"));

/** Type-checks a server that has a handler for `getMe` alone, against the stubs for these paths of the contract. */
function errorsAgainst(paths: string[], handler: string) {
  const operations = readOperations({ paths: Object.fromEntries(paths.map((path) => [path, document.paths[path]])) });
  const files = new Map([
    [resolve("generated/handlers.ts"), handlersFile(operations)],
    [
      resolve("generated/server.ts"),
      `import type { Handlers } from "./handlers.ts";
       import type { Identity } from "./types.ts";
       declare const identity: Identity;
       export const handlers: Handlers<{ caller: { tier: "agent" }; read: {}; write: {}; refusal: Error }> = { getMe: ${handler} };`,
    ],
  ]);
  const options = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    types: [],
    lib: ["lib.es2020.d.ts"],
    skipLibCheck: true,
  };
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram([...files.keys()], options, {
    ...host,
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getSourceFile: (name, version) => ts.createSourceFile(name, files.get(name) ?? readFileSync(name, "utf8"), version),
  });
  return program.getSemanticDiagnostics().map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}

describe("the generated handler stubs", () => {
  it("fail the type check until an added operation has its handler", () => {
    assert.deepEqual(errorsAgainst(["/api/v1/me"], "async () => identity"), []);
    const errors = errorsAgainst(["/api/v1/me", "/api/v1/attempts"], "async () => identity");
    assert.match(errors.join(), /Property 'listAttempts' is missing/);
  });

  it("fail the type check for a handler whose reply has the wrong type", () => {
    assert.match(errorsAgainst(["/api/v1/me"], "async () => ({ ...identity, name: 1 })").join(), /'name'/);
  });
});
