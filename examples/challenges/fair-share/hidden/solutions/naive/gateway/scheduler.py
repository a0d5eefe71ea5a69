from collections import deque

from .window import Window


class Scheduler:
    def __init__(self, weights):
        self._window = Window()
        self._waiting = {tenant: deque() for tenant in weights}
        self._turns = deque(self._waiting.values())

    def submit(self, request, now):
        self._waiting[request.tenant].append(request)

    def poll(self, now, limit):
        sent = []
        room = limit - self._window.used(now)
        while any(self._turns):
            queue = self._turns[0]
            if queue:
                if queue[0].cost > room:
                    break
                request = queue.popleft()
                self._window.spend(now, request.cost)
                room -= request.cost
                sent.append(request)
            self._turns.rotate(-1)
        return sent

    def refused(self, request, retry_at):
        self._waiting[request.tenant].append(request)
