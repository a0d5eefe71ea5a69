from itertools import count
from operator import attrgetter

from .queues import FairQueue, Lane
from .window import Window

INTERACTIVE_TO_BULK = {True: 100, False: 1}


def tenant_queue():
    return FairQueue(INTERACTIVE_TO_BULK, attrgetter("interactive"), Lane)


class Scheduler:
    def __init__(self, weights):
        self._window = Window()
        self._waiting = FairQueue(weights, attrgetter("tenant"), tenant_queue)
        self._places = count()
        self._last_sent = {}
        self._polled_at = self._retry_at = 0

    def submit(self, request, now):
        self._waiting.add(next(self._places), request)

    def poll(self, now, limit):
        if now < self._retry_at:
            return []
        self._polled_at, self._last_sent = now, {}
        sent = []
        room = limit - self._window.used(now)
        while (request := self._waiting.peek(now)) and request.cost <= room:
            self._last_sent[request.id], _ = self._waiting.pop(now)
            self._window.spend(now, request.cost)
            room -= request.cost
            sent.append(request)
        return sent

    def refused(self, request, retry_at):
        self._retry_at = retry_at
        self._window.spend(self._polled_at, -request.cost)
        self._waiting.add(self._last_sent[request.id], request)
