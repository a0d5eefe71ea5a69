class Keys:
    """Which job each idempotency key stands for."""

    def __init__(self, lifetime):
        self._lifetime = lifetime
        self._entries = {}

    def remember(self, key, job_id, at):
        if key is not None:
            self._entries[key] = (job_id, at)

    def find(self, key, now):
        job_id, at = self._entries.get(key, (None, now))
        return job_id if now < at + self._lifetime else None

    def forget_expired(self, now):
        self._entries = {key: entry for key, entry in self._entries.items() if self.find(key, now) is not None}
