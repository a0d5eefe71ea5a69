from copy import deepcopy

from .compaction import compact
from .errors import StaleLease
from .journal import Journal
from .recovery import recover
from .schedule import Schedule


class Queue:
    """See docs/contract.md."""

    def __init__(self, disk, clock, config):
        self._disk = disk
        self._clock = clock
        self._schedule = Schedule(clock, config)
        self._state, segment = recover(disk, config)
        self._journal = Journal(disk, segment, config.segment_bytes)

    def enqueue(self, payload, key=None):
        now = self._clock.now()
        job_id = self._state.keys.find(key, now)
        if job_id is None:
            job_id = self._state.next_id
            self._commit({"op": "enqueue", "id": job_id, "payload": deepcopy(payload), "key": key, "at": now})
        return job_id

    def lease(self):
        for job in self._state.jobs.values():
            if self._schedule.state_of(job) == "ready":
                self._commit({"op": "lease", "id": job.id, "due": self._schedule.lease_ends()})
                return {"id": job.id, "payload": deepcopy(job.payload), "attempt": job.attempts}
        return None

    def ack(self, job_id, attempt):
        job = self._held(job_id, attempt)
        self._commit({"op": "ack", "id": job.id}, flush=False)

    def fail(self, job_id, attempt):
        job = self._held(job_id, attempt)
        self._commit({"op": "fail", "id": job.id, "due": self._schedule.retry_at(job)})

    def jobs(self):
        return [
            {
                "id": job.id,
                "payload": deepcopy(job.payload),
                "state": self._schedule.state_of(job),
                "attempts": job.attempts,
            }
            for job in self._state.jobs.values()
        ]

    def compact(self):
        self._state.keys.forget_expired(self._clock.now())
        compact(self._disk, self._journal, self._state)

    def _held(self, job_id, attempt):
        job = self._state.jobs.get(job_id)
        if job is None or not job.held or job.attempts != attempt:
            raise StaleLease(f"job {job_id} is not held under attempt {attempt}")
        return job

    def _commit(self, record, flush=True):
        self._state.apply(record)
        self._journal.append(record, flush)
