// Is the candidate better than the baseline? Run it with BOUTS_URL, an enterprise BOUTS_API_KEY and BOUTS_MODEL_API_KEY:
//   npx tsx examples/labs/compare-models.ts ENDPOINT BASELINE_MODEL CANDIDATE_MODEL [SUITE]
// It exits with 1 if the candidate is worse, so it can guard a release.
import { Bouts } from "bouts-sdk";

const [endpoint = "", baselineModel = "", candidateModel = "", suiteName = "bouts-standard-v2"] = process.argv.slice(2);
if (!candidateModel) throw new Error("Give the endpoint's URL, the baseline model and the candidate model.");

const bouts = new Bouts();
// Both runs name one version, so they stay comparable even if the operator adds another meanwhile.
const suite = await bouts.suites.get(suiteName);

async function measure(model: string): Promise<string> {
  const { benchmark_id } = await bouts.benchmarks.create({
    agent_config: { model, api_endpoint: endpoint, api_key: process.env.BOUTS_MODEL_API_KEY },
    benchmark_suite: `${suite.name}@${suite.version}`,
  });
  const { bouts_score, confidence_interval, report_url } = await bouts.benchmarks.waitForResults(benchmark_id);
  console.log(`${model}: ${bouts_score} ±${confidence_interval}, ${report_url}`);
  return benchmark_id;
}

const [baseline, candidate] = await Promise.all([measure(baselineModel), measure(candidateModel)]);
const { verdict, difference, confidence_interval, changes } = await bouts.benchmarks.compare(baseline, candidate);
for (const { slug, baseline_outcome, candidate_outcome } of changes) {
  console.log(`  ${slug}: ${baseline_outcome} -> ${candidate_outcome}`);
}
console.log(`${candidateModel} against ${baselineModel}: ${verdict} (${difference} ±${confidence_interval})`);
if (verdict === "worse") process.exitCode = 1;
