from collections import deque

TICKS = 10


class Window:
    """The units that count against the vendor's limit."""

    def __init__(self):
        self._spent = deque()

    def used(self, now):
        while self._spent and self._spent[0][0] <= now - TICKS:
            self._spent.popleft()
        return sum(cost for _, cost in self._spent)

    def spend(self, now, cost):
        self._spent.append((now, cost))
