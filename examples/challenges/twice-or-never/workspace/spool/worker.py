import logging

from .errors import StaleLease

SLOW_SECONDS = 20

log = logging.getLogger("worker")


def work_once(queue, clock, handle):
    """Runs one job through `handle`. Returns False if none was ready."""
    job = queue.lease()
    if job is None:
        return False
    started = clock.monotonic()
    try:
        handle(job["payload"])
        settle = queue.ack
    except Exception:
        log.exception("job %d failed", job["id"])
        settle = queue.fail
    elapsed = clock.monotonic() - started
    if elapsed > SLOW_SECONDS:
        log.warning("job %d is slow: %ds", job["id"], elapsed)
    try:
        settle(job["id"], job["attempt"])
    except StaleLease:
        log.warning("job %d: lease is stale after %ds", job["id"], elapsed)
    return True
