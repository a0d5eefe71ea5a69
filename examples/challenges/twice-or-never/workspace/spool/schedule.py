class Schedule:
    """Decides when a job may run."""

    def __init__(self, clock, config):
        self._time = clock.monotonic
        self._config = config

    def lease_ends(self):
        return self._time() + self._config.lease_seconds

    def retry_at(self, job):
        return self._time() + self._config.retry_seconds * 2 ** (job.attempts - 1)

    def state_of(self, job):
        pending = self._time() < job.due
        if job.held and pending:
            return "leased"
        if job.attempts >= self._config.max_attempts:
            return "dead"
        return "waiting" if pending else "ready"
