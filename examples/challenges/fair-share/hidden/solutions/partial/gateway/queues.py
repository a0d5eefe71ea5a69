import heapq


class Lane:
    """Requests in order of arrival."""

    def __init__(self):
        self._heap = []

    def add(self, place, request):
        heapq.heappush(self._heap, (place, request))

    def peek(self, now):
        while self._heap:
            _, request = self._heap[0]
            if request.deadline is None or now <= request.deadline:
                return request
            heapq.heappop(self._heap)
        return None

    def pop(self, now):
        return heapq.heappop(self._heap)


class FairQueue:
    """Serves its members by units over weight. A member is a Lane or another FairQueue."""

    def __init__(self, weights, key, make_member):
        self._weights = weights
        self._key = key
        self._members = {name: make_member() for name in weights}
        self._served = dict.fromkeys(weights, 0)

    def add(self, place, request):
        self._members[self._key(request)].add(place, request)

    def peek(self, now):
        heads = (member.peek(now) for member in self._members.values())
        return min(filter(None, heads), key=lambda head: self._served[self._key(head)], default=None)

    def pop(self, now):
        request = self.peek(now)
        name = self._key(request)
        self._served[name] += request.cost / self._weights[name]
        return self._members[name].pop(now)
