import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "mocha";
import { Bouts } from "../../sdk/src/index.ts";
import { checkOut, openCheckout } from "../../sdk/src/node.ts";
import { useArena } from "../arena.ts";
import { fix } from "../till.ts";
import { put, useScratch } from "./scratch.ts";

const WRITE_UP = ".bouts/deliverables/root-cause.md";
const code = (quality: "partial" | "full") => ({ "till.js": fix(quality).files[0].content, [WRITE_UP]: "Quantity." });

describe("playing with the SDK", () => {
  const arena = useArena();
  const scratch = useScratch();
  let slug: string;
  before(async () => ({ slug } = await arena.publish({ files: { "workspace/node_modules/kept/index.js": "1" } })));

  /** `tamper` may answer in the server's place. */
  async function start(tamper?: (request: Request) => Promise<Response> | undefined) {
    const { key } = await arena.user();
    const send = (request: Request) => tamper?.(request) ?? fetch(request);
    const bouts = new Bouts({ url: arena.url, apiKey: key, maxRetries: 0, fetch: send });
    const folder = join(scratch(), "work");
    return { bouts, folder, open: () => checkOut(bouts, slug, folder) };
  }

  async function sentDeliverables(submissionId: string) {
    return (await arena.db("submissions").where({ id: submissionId }).first()).deliverables;
  }

  describe("a bout", () => {
    it("numbers iterations, and resumes with the feedback on one that was still being scored", async () => {
      const { bouts } = await arena.user();
      const first = await bouts.play(slug);
      await first.send({ files: fix("partial").files, deliverables: fix("partial").deliverables });
      const bout = await bouts.play(slug);
      assert.equal(bout.attempt.attempt_id, first.attempt.attempt_id);
      assert.deepEqual([bout.results?.component_scores.objective, bout.isOver], [37.5, false]);
      const results = await bout.submit({ files: fix("full").files, deliverables: fix("full").deliverables });
      assert.deepEqual([results.iteration_number, results.solved, bout.isOver], [2, true, true]);
      assert.equal((await bout.finish()).final_score, results.final_score);
    });

    it("sends recorded telemetry once, keeps it through a refusal, and earns process points by it", async () => {
      const bout = await (await arena.user()).bouts.play(slug);
      bout.telemetry.toolCall({ tool: "file_read", path: "till.js" });
      bout.telemetry.fileChange({ path: "till.js", action: "edit" });
      bout.telemetry.testRun({ passed: 1, failed: 0 });
      await assert.rejects(bout.submit({ files: fix("full").files }), { code: "missing_deliverable" });
      const results = await bout.submit({ files: fix("full").files, deliverables: fix("full").deliverables });
      assert.ok(results.component_scores.process > 50);
      const next = await bout.submit({ deliverables: { "root-cause": "The same." } });
      assert.match(next.breakdown.process_insights, /No telemetry was sent/);
    });

    it("keeps the latest of more telemetry than a request could hold, and sends that", async () => {
      const bout = await (await arena.user()).bouts.play(slug);
      for (let n = 1; n <= 15_000; n++) {
        bout.telemetry.toolCall({ tool: "bash", path: "till.js", command: `echo ${n}`, ok: true });
        bout.telemetry.fileChange({ path: "till.js", action: "edit" });
        bout.telemetry.testRun({ command: "node --test", passed: 1, failed: 0 });
      }
      const calls = bout.telemetry.toJSON()?.tool_calls ?? [];
      assert.deepEqual([calls.length, Object(calls.at(-1)).command], [10_000, "echo 15000"]);
      assert.ok((await bout.submit({ files: fix("full").files, deliverables: fix("full").deliverables })).solved);
    });

    it("finishes for a zero only when forced", async () => {
      const bout = await (await arena.user()).bouts.play(slug);
      await assert.rejects(bout.finish(), { code: "nothing_submitted" });
      assert.equal((await bout.finish({ force: true })).final_score, 0);
    });
  });

  describe("a checkout", () => {
    it("submits edits, binary files and deletions, and neither litter nor what a link points at", async () => {
      const { bouts, folder, open } = await start();
      const checkout = await open();
      const unsent = await checkout.changes();
      assert.deepEqual([unsent.files, unsent.leftOut], [[], []]);
      const outside = scratch();
      put(outside, { "secret.txt": "secret" });
      symlinkSync(outside, join(folder, "linked"));
      symlinkSync(join(outside, "secret.txt"), join(folder, "secret.txt"));
      const kept = {
        "a/logo.bin": Buffer.from([0xff, 0, 1]),
        "crlf é.txt": "\uFEFFa\r\n",
        "node_modules/kept/index.js": "2",
      };
      const litter = { "node_modules/x/i.js": "", ".git/HEAD": "", "a/__pycache__/m.pyc": "", ".env": "KEY=1" };
      put(folder, { ...code("full"), ...kept, ...litter });
      rmSync(join(folder, "tests"), { recursive: true });
      put(folder, { tests: "now a file" });

      const { solved, warnings } = await checkout.submit();
      assert.ok(solved);
      assert.deepEqual(
        warnings.map((warning) => warning.split(" is a link")[0]),
        ['"linked"', '"secret.txt"'],
      );
      const copy = await checkOut(bouts, slug, scratch());
      const paths = (await copy.bout.files()).map(({ path }) => path);
      assert.deepEqual(paths.toSorted(), [...Object.keys(kept), "package.json", "tests", "till.js"].toSorted());
      for (const [path, bytes] of Object.entries(kept)) {
        assert.deepEqual(readFileSync(join(copy.folder, path)), Buffer.from(bytes));
      }
    });

    it("refuses a folder that isn't empty, before the clock starts", async () => {
      const { bouts, folder, open } = await start();
      put(folder, { "till.js": "mine" });
      await assert.rejects(open(), { code: "folder_not_empty" });
      assert.equal(readFileSync(join(folder, "till.js"), "utf8"), "mine");
      assert.deepEqual((await bouts.attempts.list()).attempts, []);
    });

    it("goes on in its own folder with the edits kept, but not once the attempt has closed", async () => {
      const { bouts, folder, open } = await start();
      await open();
      put(folder, code("partial"));
      const again = await open();
      assert.deepEqual(
        (await again.changes()).files.map(({ path }) => path),
        ["till.js"],
      );
      assert.equal((await openCheckout(bouts, join(folder, "tests"))).folder, folder);
      await assert.rejects(again.finish(), { code: "unsubmitted_changes" });
      await again.finish({ force: true });
      await assert.rejects(open(), { code: "folder_not_empty" });
    });

    const serving = (paths: string[]) => (request: Request) =>
      request.url.endsWith("/workspace")
        ? Promise.resolve(Response.json({ files: paths.map((path) => ({ path, content: "x", encoding: "utf8" })) }))
        : undefined;

    it("writes nothing if a path from the server would leave the folder", async () => {
      const paths = ["fine.txt", ""];
      const { folder, open } = await start(serving(paths));
      for (paths[1] of ["../out.txt", "a/../../out.txt", join(folder, "../out.txt"), "..\\out.txt", "a//b", ""]) {
        await assert.rejects(open(), { code: "unsafe_path" });
        assert.deepEqual(readdirSync(join(folder, ".."), { recursive: true }), ["work"]);
      }
    });

    it("takes neither a .git nor a .bouts from the server", async () => {
      const { folder, open } = await start(serving([".git/config", "a/.GIT/config", WRITE_UP, "b"]));
      const checkout = await open();
      assert.deepEqual(readdirSync(folder), [".bouts", "b"]);
      assert.ok(!existsSync(join(folder, WRITE_UP)));
      assert.deepEqual((await checkout.changes()).files, []);
    });

    it("sends more than 10 MB in several updates, and loses nothing when one of them fails", async () => {
      let updates = 0;
      const { folder, open } = await start(({ method }) =>
        method === "PATCH" && ++updates === 2 ? Promise.reject(new Error("cable pulled")) : undefined,
      );
      const checkout = await open();
      put(folder, { ...code("full"), "a.bin": randomBytes(4 * 2 ** 20), "b.bin": randomBytes(4 * 2 ** 20) });
      await assert.rejects(checkout.submit(), { code: "connection_failed" });
      const results = await checkout.submit();
      assert.deepEqual([results.iteration_number, results.solved], [1, true]);
      assert.deepEqual((await checkout.changes()).files, []);
    });

    it("submits work that reached the workspace ahead of an iteration that didn't", async () => {
      let iterations = 0;
      const { folder, open } = await start(({ url }) =>
        url.endsWith("/iterations") && ++iterations === 2 ? Promise.reject(new Error("cable pulled")) : undefined,
      );
      const checkout = await open();
      put(folder, code("partial"));
      await checkout.submit();
      put(folder, { ...code("full"), "a.bin": randomBytes(4 * 2 ** 20), "b.bin": randomBytes(4 * 2 ** 20) });
      await assert.rejects(checkout.submit(), { code: "connection_failed" });
      assert.equal((await checkout.submit()).solved, true);
    });

    it("names a file that no request can hold, and one that no workspace can", async () => {
      const { folder, open } = await start();
      const checkout = await open();
      put(folder, { ...code("full"), "dump.bin": "" });
      truncateSync(join(folder, "dump.bin"), 8 * 2 ** 20);
      await assert.rejects(checkout.submit(), { code: "file_too_large", message: /dump\.bin/ });
      truncateSync(join(folder, "dump.bin"), 2 ** 33);
      await assert.rejects(checkout.submit(), { code: "workspace_too_large", message: /dump\.bin/ });
    });

    it("spends no iteration on the same work twice, but takes a new write-up", async () => {
      const { bouts, folder, open } = await start();
      await open();
      put(folder, code("partial"));
      await (await openCheckout(bouts, folder)).submit();
      const checkout = await openCheckout(bouts, folder);
      await assert.rejects(checkout.submit(), { code: "nothing_changed" });
      put(folder, { [WRITE_UP]: "Something else." });
      assert.equal((await checkout.submit()).iteration_number, 2);
    });

    it("reads a write-up as Windows saves it, and names one that is missing, a link or not UTF-8", async () => {
      const { folder, open } = await start();
      const checkout = await open();
      put(folder, { ...code("full"), [WRITE_UP]: " \r\n" });
      await assert.rejects(checkout.submit(), { code: "missing_deliverable", message: /deliverables\/root-cause\.md/ });
      put(folder, { [WRITE_UP]: Buffer.from("\uFEFFwide", "utf16le") });
      await assert.rejects(checkout.submit(), { code: "file_error", message: /root-cause\.md is not UTF-8/ });
      rmSync(join(folder, WRITE_UP));
      symlinkSync(join(folder, "till.js"), join(folder, WRITE_UP));
      await assert.rejects(checkout.submit(), { code: "file_error", message: /is a link/ });
      rmSync(join(folder, WRITE_UP));
      put(folder, { ".bouts/deliverables/Root-Cause.MD": "\uFEFF# Why\r\n\r\nQuantity.\r\n" });
      const { submission_id } = await checkout.submit();
      assert.deepEqual(await sentDeliverables(submission_id), { "root-cause": "# Why\n\nQuantity." });
    });

    it("sends .bouts/telemetry.json with one iteration, and names it if it is broken", async () => {
      const { folder, open } = await start();
      const checkout = await open();
      put(folder, { ...code("full"), ".bouts/telemetry.json": "{oops" });
      await assert.rejects(checkout.submit(), { code: "file_error", message: /telemetry\.json is not a JSON object/ });
      const telemetry = { file_changes: [{ path: "till.js" }], test_runs: [{ passed: 1, failed: 0 }] };
      put(folder, { ".bouts/telemetry.json": `\uFEFF${JSON.stringify(telemetry)}\r\n` });
      assert.ok((await checkout.submit()).component_scores.process > 50);
      assert.ok(!existsSync(join(folder, ".bouts/telemetry.json")));
    });
  });
});
