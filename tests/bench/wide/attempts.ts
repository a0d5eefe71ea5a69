// Playing a challenge with a workspace of many files: over HTTP, with the SDK's helpers, by command and over SFTP.
import assert from "node:assert/strict";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Attempt } from "../../../sdk/src/index.ts";
import { checkOut } from "../../../sdk/src/node.ts";
import { openSshClient } from "../../attempts/sftp-client.ts";
import { fix } from "../../till.ts";
import { startReceiver } from "../../webhooks/receiver.ts";
import type { Tour } from "./tour.ts";

const SOLVED = fix("full", 1, "py");

async function writeFiles(folder: string, files: { path: string; content: string }[]) {
  for (const { path, content } of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

export async function* tourAttempts(tour: Tour) {
  const { admin } = tour.stage;
  const { bouts } = await tour.stage.user();
  let [attemptId, submissionId, slug] = ["", "", ""];
  for (slug of tour.takeSlugs(9)) {
    attemptId = (await tour.time("startAttempt", () => bouts.attempts.start(slug))).attempt_id;
    const [first, second] = [{ files: tour.files(1) }, { ...SOLVED, files: [...tour.files(2), ...SOLVED.files] }];
    await tour.time("updateWorkspace", () => bouts.workspaces.update(attemptId, first));
    const { files } = await tour.time("getWorkspace", () => bouts.workspaces.get(attemptId));
    assert.ok(files.length > tour.size.files);
    submissionId = (await tour.time("submitIteration", () => bouts.attempts.submit(attemptId, second))).submission_id;
    assert.ok((await tour.time("SDK: waitForResults", () => bouts.submissions.waitForResults(submissionId))).solved);
    await tour.time("finishAttempt", () => bouts.attempts.finish(attemptId));
    yield;
  }
  for (const other of tour.takeSlugs(tour.size.items / 2)) await bouts.attempts.start(other);
  await tour.read("getAttempt", () => bouts.attempts.get(attemptId));
  await tour.read("listAttempts", () => bouts.attempts.list({ limit: 100 }));
  await tour.read("getWorkspaceFile", () => bouts.workspaces.getFile(attemptId, "till.py"));
  await tour.read("getSubmission", () => bouts.submissions.get(submissionId));
  await tour.read("getResults", () => bouts.submissions.results(submissionId));
  await tour.read("listScores", () => admin.submissions.scores(submissionId));
  await tour.time("rescoreSubmission", () => admin.submissions.rescore(submissionId));
  await tour.time("rescoreChallenge", () => admin.challenges.rescore(slug));
  await tour.command("rescore", [submissionId]);
  await tour.command("scores", [submissionId]);
}

export async function tourHelpers(tour: Tour) {
  const { bouts, key } = await tour.stage.user();
  const [first, second, third] = tour.takeSlugs(3);
  const files = [...tour.files(1), ...SOLVED.files];
  const { deliverables } = SOLVED;

  const bout = await tour.time("SDK: play", () => bouts.play(first));
  assert.ok((await tour.time("SDK: bout.submit", () => bout.submit({ files, deliverables }))).solved);
  const folder = join(tour.stage.folder, "checkout");
  const checkout = await tour.time("SDK: checkOut", () => checkOut(bouts, first, folder));
  await writeFiles(folder, tour.files(2));
  await tour.time("SDK: checkout.changes", () => checkout.changes());
  assert.ok((await tour.time("SDK: checkout.submit", () => checkout.submit({ deliverables }))).solved);
  await tour.time("SDK: checkout.finish", () => checkout.finish());

  const work = [...files, { path: ".bouts/deliverables/root-cause.md", content: deliverables["root-cause"] }];
  await tour.command("start", [second, "--dir", "started"], key);
  await writeFiles(join(tour.stage.folder, "started"), work);
  for (const name of ["status", "submit", "finish"]) await tour.command(name, ["--dir", "started"], key);
  await writeFiles(join(tour.stage.folder, "answer"), work);
  await tour.command("play", [third, "--dir", "played", "--", "cp", "-r", "../answer/.", "."], key);
}

export async function* tourSftp(tour: Tour) {
  const { bouts } = await tour.stage.user();
  const client = await openSshClient();
  tour.stage.onClose(client.close);
  await writeFiles(client.folder, [
    ...tour.files(1),
    { path: "big.txt", content: "x".repeat(10_000 * tour.size.files) },
  ]);
  const transfers = {
    "sign in and list": "ls",
    "put a tree": "put -r lib",
    "get a tree": "get -r lib copy",
    "put one large file": "put big.txt",
    "get one large file": "get big.txt copy.txt",
  };
  const transfer = async (attempt: Attempt, name: string, command: string) => {
    const { ok, output } = await tour.time(`sftp: ${name}`, () => client.sftp(attempt, command));
    assert.ok(ok, output);
  };
  for (const [round, slug] of tour.takeSlugs(3).entries()) {
    const attempt = await bouts.attempts.start(slug);
    if (round === 0) await transfer(attempt, "a node's first connection", "ls");
    for (const [name, command] of Object.entries(transfers)) {
      await rm(join(client.folder, "copy"), { recursive: true, force: true });
      yield await transfer(attempt, name, command);
    }
  }
}

export async function tourWebhooks(tour: Tour) {
  const { webhooks } = (await tour.stage.user()).bouts;
  const receiver = await startReceiver();
  tour.stage.onClose(() => receiver.close());
  const { id } = await tour.time("createWebhook", () =>
    webhooks.create({ url: receiver.url, events: ["submission.complete"] }),
  );
  for (let count = 0; count < tour.size.turns; count++) {
    const delivery = await tour.time("testWebhook", () => webhooks.test(id));
    await tour.time("redeliver", () => webhooks.redeliver(id, delivery.id));
  }
  await tour.read("listWebhooks", () => webhooks.list());
  await tour.read("listDeliveries", () => webhooks.deliveries(id, { limit: 100 }));
  await tour.time("rotateWebhookSecret", () => webhooks.rotate(id));
  await tour.time("deleteWebhook", () => webhooks.delete(id));
}
