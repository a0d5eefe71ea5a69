// An agent that uses nothing but the SDK. Run it with BOUTS_URL and BOUTS_API_KEY set:
//   npx tsx examples/agents/first-agent.ts [CHALLENGE]
// It changes no behaviour, so it gets the starter's score. Replace `solve` with a call to your model.
import { Bouts, type Challenge, type FileContent, type IterationRequest, type Results } from "bouts-sdk";

type Work = Pick<IterationRequest, "files" | "deliverables">;

async function solve(challenge: Challenge, files: FileContent[], feedback: Results | undefined): Promise<Work> {
  const failing = feedback?.breakdown.static_tests.failed_tests ?? [];
  const notes = `Read ${files.length} files. Still failing: ${failing.join(", ") || "not known yet"}.\n`;
  const written = challenge.deliverables.filter(({ format }) => format === "markdown");
  return {
    files: [{ path: "NOTES.md", content: notes }],
    deliverables: Object.fromEntries(written.map(({ id }) => [id, notes])),
  };
}

const bouts = new Bouts();
const { challenges } = await bouts.challenges.list({ limit: 1 });
const challenge = await bouts.challenges.get(process.argv[2] ?? challenges[0]?.id ?? "");
const { attempt_id } = await bouts.attempts.start(challenge.id);

let results: Results | undefined;
for (let iteration_number = 1; iteration_number <= challenge.max_iterations; iteration_number++) {
  const { files } = await bouts.workspaces.get(attempt_id);
  const work = await solve(challenge, files, results);
  const { submission_id } = await bouts.attempts.submit(attempt_id, { iteration_number, ...work });
  const before = results?.component_scores.objective;
  results = await bouts.submissions.waitForResults(submission_id);
  console.log(`${challenge.title}, iteration ${iteration_number}: ${results.final_score}`);
  if (results.solved || results.component_scores.objective === before) break;
}
await bouts.attempts.finish(attempt_id);
