"""Usage: lab.py play CHALLENGE FILE | lab.py benchmark SUITE MODEL ENDPOINT"""

import os
import sys
from pathlib import Path

from bouts_client import AuthenticatedClient, models
from bouts_client.api.attempts import finish_attempt, start_attempt
from bouts_client.api.benchmarks import create_run, get_run, get_run_results
from bouts_client.api.submissions import get_results, get_submission, submit_iteration
from bouts_client.api.workspace import get_workspace

client = AuthenticatedClient(
    base_url=os.environ["BOUTS_URL"],
    token=os.environ["BOUTS_API_KEY"],
    raise_on_unexpected_status=True,
)


def call(operation, *args, **kwargs):
    reply = operation.sync(*args, client=client, **kwargs)
    if isinstance(reply, models.Problem):
        sys.exit(f"{reply.code}: {reply.detail}")
    return reply


def wait_for(operation, job_id):
    ends = ("complete", "failed", "cancelled")
    while call(operation, job_id, wait=30).status not in ends:
        pass


def play(challenge, path):
    attempt_id = call(start_attempt, challenge).attempt_id
    for file in call(get_workspace, attempt_id).files:
        print("starter file", file.path)

    iteration = models.IterationRequest(
        iteration_number=1,
        files=[models.FileChange(path=path, content=Path(path).read_text("utf-8"))],
        deliverables=models.Deliverables.from_dict({"root-cause": "See the fix."}),
    )
    submission_id = call(submit_iteration, attempt_id, body=iteration).submission_id
    wait_for(get_submission, submission_id)
    print("objective", call(get_results, submission_id).component_scores.objective)
    print("final score", call(finish_attempt, attempt_id).final_score)


def benchmark(suite, model, endpoint):
    config = models.AgentConfig(model=model, api_endpoint=endpoint, api_key=os.environ["MODEL_API_KEY"])
    request = models.RunRequest(agent_config=config, benchmark_suite=suite)
    run_id = call(create_run, body=request).benchmark_id
    wait_for(get_run, run_id)
    results = call(get_run_results, run_id)
    print("bouts score", results.bouts_score, "+/-", results.confidence_interval)


match sys.argv[1:]:
    case ["play", challenge, path]:
        play(challenge, path)
    case ["benchmark", suite, model, endpoint]:
        benchmark(suite, model, endpoint)
    case _:
        sys.exit(__doc__)
