import heapq


class Deadlines:
    """Reservation ids, soonest deadline first."""

    def __init__(self):
        self._heap = []

    def add(self, reservation_id, expires_at):
        heapq.heappush(self._heap, (expires_at, reservation_id))

    def due(self, now):
        while self._heap and self._heap[0][0] <= now:
            yield heapq.heappop(self._heap)[1]
