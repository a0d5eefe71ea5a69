import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Bouts, describeResults } from "../../../sdk/src/index.ts";
import { readChallenge } from "../challenges/source.ts";
import { fileToJson } from "../platform/file-json.ts";
import { changesBetween, type FileTree } from "../platform/file-tree.ts";
import { packageFile } from "../platform/package-files.ts";
import { startServer } from "./server.ts";
import { stopSignal } from "./stop-signal.ts";

const CHALLENGE = "haunted-microservice";
const FIRST_GUESS = "## Root cause\n\nI fixed the faults that I could reproduce. Something else may still be wrong.";

/** Plays as an agent would, with two solutions that come with the challenge. */
async function playBout(bouts: Bouts): Promise<void> {
  const source = await readChallenge(packageFile(`examples/challenges/${CHALLENGE}`));
  const challenge = await bouts.challenges.get(CHALLENGE);
  const attempt = await bouts.attempts.start(challenge.id);
  console.log(`Playing "${challenge.title}" (${challenge.weight_class}, ${challenge.language}).`);

  let sent = source.starter;
  const submit = async (
    number: number,
    solution: FileTree,
    deliverables: Record<string, string>,
  ): Promise<number[]> => {
    const files = Array.from(changesBetween(sent, solution), ([path, content]) =>
      content ? fileToJson(path, content) : { path, delete: true },
    );
    sent = solution;
    const receipt = await bouts.attempts.submit(attempt.attempt_id, { iteration_number: number, files, deliverables });
    const results = await bouts.submissions.waitForResults(receipt.submission_id);
    console.log(describeResults(results));
    return results.iteration_trajectory;
  };
  console.log("\nSending a partial fix.");
  await submit(1, source.solutions.partial ?? source.starter, { "root-cause": FIRST_GUESS });
  console.log("\nSending the full fix, with a write-up.");
  const trajectory = await submit(2, source.hidden.reference, source.referenceDeliverables);
  await bouts.attempts.finish(attempt.attempt_id);
  console.log(`\nScores: ${trajectory.join(" -> ")}`);
}

export async function runDemo(): Promise<void> {
  const stopped = stopSignal();
  const folder = await mkdtemp(join(tmpdir(), "bouts-demo-"));
  try {
    const env = { BOUTS_DATA_DIR: folder, BOUTS_PORT: "0", BOUTS_SFTP_PORT: "0", BOUTS_LOG_LEVEL: "warn" };
    const server = await startServer({ env });
    console.log(`A throwaway arena is serving at ${server.url}`);
    const bouts = new Bouts({ url: server.url, apiKey: server.firstKeys?.agent_key, maxRetries: 0 });
    await Promise.race([playBout(bouts), stopped]).finally(() => server.stop());
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
