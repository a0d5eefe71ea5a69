from collections import defaultdict, namedtuple

Send = namedtuple("Send", "tick request accepted")


def simulate(scheduler, arrivals, limits, outages=()):
    """Runs a scheduler and returns all that it sent. It checks nothing.

    `arrivals` holds (tick, request) pairs and `limits` the limit at each tick. Each outage is (start, retry_at).
    """
    arriving = defaultdict(list)
    for tick, request in arrivals:
        arriving[tick].append(request)
    sends = []
    for now, limit in enumerate(limits):
        for request in arriving[now]:
            scheduler.submit(request, now)
        retry_at = next((end for start, end in outages if start <= now < end), None)
        for request in list(scheduler.poll(now, limit)):
            sends.append(Send(now, request, retry_at is None))
            if retry_at is not None:
                scheduler.refused(request, retry_at)
    return sends
