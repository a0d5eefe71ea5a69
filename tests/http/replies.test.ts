import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { operations } from "../../generated/operations.ts";
import { compileValidator } from "../../server/src/http/validation.ts";
import { ADMIN_KEY, useArena } from "../arena.ts";

describe("what the server gives out", () => {
  const arena = useArena();

  it("never holds a field that the contract doesn't declare, at any depth", async () => {
    const challenge = await arena.admin.challenges.get((await arena.publish()).id);
    const operation = operations.find(({ id }) => id === "getChallenge");
    assert.ok(operation);
    const validator = compileValidator(operation);
    validator.reply(challenge);
    assert.throws(() => validator.reply({ ...challenge, rubric: "secret" }), /rubric/);
    assert.throws(
      () => validator.reply({ ...challenge, constraints: { ...challenge.constraints, tests: [] } }),
      /tests/,
    );
  });

  it("includes an OpenAPI file whose schemas stay open, and whose models and operations all have examples", async () => {
    const { json: document, text } = await arena.fetch("GET", "openapi.json");
    assert.equal(document.openapi, "3.1.0");
    assert.doesNotMatch(text, /"(additional|unevaluated)Properties": (false|\{\s*"not")/);
    const models = Object.entries<{ type: string; description?: string; examples?: unknown }>(
      document.components.schemas,
    );
    const bare = models.filter(([, model]) => !model.description || (model.type === "object" && !model.examples));
    assert.deepEqual(
      bare.map(([name]) => name),
      [],
    );
    const withoutExample = operations.filter(({ path, method, status, reply }) => {
      const content = document.paths[path][method].responses[status].content?.[reply?.contentType ?? ""];
      return content && !content.example && !content.examples;
    });
    assert.deepEqual(
      withoutExample.map(({ id }) => id),
      [],
    );
  });

  it("includes metrics, for the operator alone", async () => {
    await arena.fetch("GET", "challenges");
    const { text } = await arena.fetch("GET", "/metrics", { key: ADMIN_KEY });
    assert.match(text, /^bouts_http_request_seconds_count\{operation="listChallenges",status="200"\} 1$/m);
    assert.match(text, /^bouts_scoring_slots [1-9]/m);
    assert.equal((await arena.fetch("GET", "/metrics")).status, 401);
    assert.equal((await arena.fetch("GET", "/metrics", { key: (await arena.user()).key })).status, 403);
  });
});
