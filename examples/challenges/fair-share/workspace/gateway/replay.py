"""Monday's traffic: python3 -m gateway.replay"""

from .request import Request
from .scheduler import Scheduler
from .simulator import simulate

WEIGHTS = {"importer": 1, "florist": 1, "bookshop": 1}
LIMIT = 100


def monday():
    """Returns (request, ticks waited) for each request that was accepted."""
    traffic = [(0, "importer", False)] * 3000
    traffic += [(tick, shop, True) for tick in range(1, 300, 5) for shop in ("florist", "bookshop")]
    arrivals = [(tick, Request(n, tenant, 1, interactive)) for n, (tick, tenant, interactive) in enumerate(traffic)]
    sends = simulate(Scheduler(WEIGHTS), arrivals, [LIMIT] * 400)
    return [(send.request, send.tick - traffic[send.request.id][0]) for send in sends if send.accepted]


if __name__ == "__main__":
    accepted = monday()
    for name in WEIGHTS:
        waits = [wait for request, wait in accepted if request.tenant == name]
        print(f"{name}: {len(waits)} sent, longest wait {max(waits, default=0)} ticks")
