from collections import defaultdict

from gateway.request import Request
from gateway.scheduler import Scheduler


def simulate(weights, arrivals, limits, outage):
    """Returns a [tick, id] pair for everything that the scheduler sent."""
    arriving = defaultdict(list)
    for number, (tick, tenant, cost, interactive, deadline) in enumerate(arrivals):
        arriving[tick].append(Request(id=number, tenant=tenant, cost=cost, interactive=interactive, deadline=deadline))
    scheduler, sends = Scheduler(weights), []
    down_from, retry_at = outage
    for now, limit in enumerate(limits):
        for request in arriving[now]:
            scheduler.submit(request, now)
        for request in list(scheduler.poll(now, limit)):
            sends.append([now, request.id])
            if down_from <= now < retry_at:
                scheduler.refused(request, retry_at)
    return sends
