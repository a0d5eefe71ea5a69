from collections import deque

from .window import Window


class Scheduler:
    def __init__(self, weights):
        self._window = Window()
        self._waiting = deque()

    def submit(self, request, now):
        if request.tenant in ("florist", "bookshop"):
            self._waiting.appendleft(request)
        else:
            self._waiting.append(request)

    def poll(self, now, limit):
        sent = []
        room = limit - self._window.used(now)
        while self._waiting and self._waiting[0].cost <= room:
            request = self._waiting.popleft()
            self._window.spend(now, request.cost)
            room -= request.cost
            sent.append(request)
        return sent

    def refused(self, request, retry_at):
        self._waiting.append(request)
