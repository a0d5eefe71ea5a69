from dataclasses import asdict

from .jobs import Job
from .keys import Keys


class State:
    """What the records so far add up to."""

    def __init__(self, config):
        self.jobs = {}
        self.keys = Keys(config.key_seconds)
        self.next_id = 1

    def apply(self, record):
        if record["op"] == "enqueue":
            self._add(Job(record["id"], record["payload"], record["key"], record["at"]))
            return
        job = self.jobs.get(record["id"])
        if job is None:
            return
        if record["op"] == "ack":
            del self.jobs[job.id]
            return
        job.due = record["due"]
        job.held = record["op"] == "lease"
        if job.held:
            job.attempts += 1

    def dump(self):
        return {"jobs": [asdict(job) for job in self.jobs.values()]}

    def restore(self, saved):
        for fields in saved["jobs"]:
            self._add(Job(**fields))

    def _add(self, job):
        self.jobs[job.id] = job
        self.keys.remember(job.key, job.id, job.at)
        self.next_id = max(self.next_id, job.id + 1)
