"""Inspect AI on HumanEvalPack's Python tasks, in its `local` sandbox.

Arguments: the data set, and a folder for logs. For each concurrency on standard input, it plays every task and prints
how many were solved. So its own start and imports are never timed.
"""

import sys

from inspect_ai import Task, eval
from inspect_ai.agent import react
from inspect_ai.dataset import Sample, json_dataset
from inspect_ai.scorer import CORRECT, INCORRECT, Score, accuracy, scorer
from inspect_ai.tool import tool
from inspect_ai.util import sandbox


@tool
def file_read():
    async def execute(path: str):
        """Gives a file's text.

        Args:
            path: The file.
        """
        return await sandbox().read_file(path)

    return execute


@tool
def file_write():
    async def execute(path: str, content: str):
        """Creates a file or replaces all of it.

        Args:
            path: The file.
            content: Its text.
        """
        await sandbox().write_file(path, content)
        return f"Wrote {path}."

    return execute


@scorer(metrics=[accuracy()])
def hidden_tests():
    async def score(state, target):
        program = f"from solution import *\n{state.metadata['test']}"
        result = await sandbox().exec(["python3", "-c", program], timeout=60)
        return Score(value=CORRECT if result.success else INCORRECT)

    return score


def sample_of(row):
    briefing = f"{row['task_id']}: write {row['entry_point']} in solution.py."
    return Sample(input=briefing, files={"solution.py": row["prompt"]}, metadata={"test": row["test"]})


data_set, logs = sys.argv[1:]
for line in sys.stdin:
    agent = react(tools=[file_read(), file_write()])
    task = Task(dataset=json_dataset(data_set, sample_of), solver=agent, scorer=hidden_tests(), sandbox="local")
    limits = dict.fromkeys(["max_connections", "max_samples", "max_subprocesses"], int(line))
    [log] = eval(task, model="openai-api/scripted/instant", display="none", log_dir=logs, **limits)
    if log.error:
        sys.exit(log.error.message[-1000:])
    print(round(log.results.scores[0].metrics["accuracy"].value * log.results.completed_samples), flush=True)
