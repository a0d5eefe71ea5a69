import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from "node:http";
import { afterEach, describe, it } from "mocha";
import { Bouts, BoutsApiError, BoutsConnectionError, type ClientOptions } from "../../sdk/src/index.ts";

type Answer = (response: ServerResponse) => void;

const json =
  (status: number, body: unknown, headers = {}): Answer =>
  (response) =>
    response.writeHead(status, { "Content-Type": "application/json", ...headers }).end(JSON.stringify(body));
const html =
  (status: number): Answer =>
  (response) =>
    response.writeHead(status, { "Content-Type": "text/html" }).end("<html><h1>nginx</h1></html>");
const busy = (retryAfter: string) => json(503, { code: "queue_full", detail: "Full." }, { "Retry-After": retryAfter });
const started = json(201, { attempt_id: "att_1" });
const hangUp: Answer = (response) => response.destroy();
const silence: Answer = () => {};

describe("the SDK's transport", () => {
  let server: Server | undefined;
  afterEach(() => server?.close().closeAllConnections());

  /** The last answer repeats. */
  async function scripted(answers: Answer[], options: ClientOptions = {}, suffix = "") {
    const seen: { at: number; url?: string; headers: IncomingHttpHeaders }[] = [];
    server = createServer(({ url, headers }, response) => {
      seen.push({ at: performance.now(), url, headers });
      (answers[seen.length - 1] ?? answers.at(-1))?.(response);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const address = server.address();
    assert.ok(typeof address === "object" && address);
    return { seen, bouts: new Bouts({ url: `http://127.0.0.1:${address.port}${suffix}`, apiKey: "k", ...options }) };
  }

  it("waits as long as Retry-After says", async () => {
    const { bouts, seen } = await scripted([busy("1"), started]);
    assert.equal((await bouts.attempts.start("c")).attempt_id, "att_1");
    assert.ok(seen[1].at - seen[0].at >= 990);
  });

  it("throws a Retry-After that is too long to wait out, given in seconds or as a date", async () => {
    const { bouts, seen } = await scripted([busy("3600"), busy(new Date(Date.now() + 3_600_000).toUTCString())]);
    await assert.rejects(bouts.me(), { code: "queue_full", retryAfterSeconds: 3600 });
    await assert.rejects(bouts.me(), (error: BoutsApiError) => Number(error.retryAfterSeconds) > 3000);
    assert.equal(seen.length, 2);
  });

  it("keeps one idempotency key across retries, and makes another for the next call", async () => {
    const { bouts, seen } = await scripted([hangUp, busy("0"), started]);
    await bouts.attempts.start("c");
    await bouts.attempts.start("c");
    await bouts.attempts.start("c", { idempotencyKey: "mine" });
    const keys = seen.map(({ headers }) => headers["idempotency-key"]);
    assert.deepEqual(keys, [keys[0], keys[0], keys[0], keys[3], "mine"]);
    assert.notEqual(keys[0], keys[3]);
  });

  it("doesn't retry a 409, and gives the problem's fields", async () => {
    const problem = { code: "attempt_already_active", detail: "Go on.", request_id: "req_1", attempt_id: "att_9" };
    const { bouts, seen } = await scripted([json(409, problem, { "Retry-After": "0" })]);
    const expected = { status: 409, code: problem.code, message: "Go on.", requestId: "req_1", attemptId: "att_9" };
    await assert.rejects(bouts.attempts.start("c"), { name: "BoutsApiError", ...expected });
    assert.equal(seen.length, 1);
  });

  it("gives up after maxRetries", async () => {
    const { bouts, seen } = await scripted([busy("0")], { maxRetries: 2 });
    await assert.rejects(bouts.me(), { status: 503 });
    assert.equal(seen.length, 3);
  });

  for (const [when, answer] of Object.entries({ "a request": silence, "the wait for a retry": busy("59") })) {
    it(`throws the abort's own reason during ${when}`, async () => {
      const controller = new AbortController();
      const reason = new Error("enough");
      const { bouts, seen } = await scripted([
        (response) => {
          answer(response);
          setTimeout(() => controller.abort(reason), 100);
        },
      ]);
      await assert.rejects(bouts.me({ signal: controller.signal }), (error) => error === reason);
      assert.equal(seen.length, 1);
    });
  }

  it("times out on a body that never ends", async () => {
    const { bouts } = await scripted([(response) => response.writeHead(200).write("{")], { maxRetries: 0 });
    const error = await bouts.me({ timeoutMs: 100 }).catch((reason: unknown) => reason);
    assert.ok(error instanceof BoutsConnectionError);
    assert.equal(error.code, "connection_failed");
    assert.match(error.message, /no answer in 100 ms/);
  });

  it("turns a proxy's HTML error into a typed one", async () => {
    const { bouts } = await scripted([html(502)], { maxRetries: 0 });
    await assert.rejects(bouts.me(), { status: 502, code: "unexpected_response", message: /502 Bad Gateway/ });
  });

  it("says at once that a web page is no Bouts server", async () => {
    const { bouts, seen } = await scripted([html(200)]);
    await assert.rejects(bouts.me(), { code: "unexpected_response", message: /other than JSON/ });
    assert.equal(seen.length, 1);
  });

  it("takes a URL and a key as people paste them, and keeps an id inside its path", async () => {
    const { bouts, seen } = await scripted([started], { apiKey: " secret\r\n" }, "/api/v1/\r");
    await bouts.challenges.get("../me?x");
    assert.deepEqual([seen[0].url, seen[0].headers.authorization], ["/api/v1/challenges/..%2Fme%3Fx", "Bearer secret"]);
  });

  it("refuses a bad URL, and a bad key without quoting it", () => {
    assert.throws(() => new Bouts({ url: "localhost:4700" }), { code: "invalid_option" });
    assert.throws(() => new Bouts({ apiKey: "sec\nret" }), { code: "invalid_option", message: /^(?!.*sec)/s });
  });
});
