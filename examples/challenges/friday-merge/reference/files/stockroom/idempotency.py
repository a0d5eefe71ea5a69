from .errors import Refusal


class Keys:
    def __init__(self):
        self._seen = {}

    def find(self, key, order):
        if key not in self._seen:
            return None
        fingerprint, reservation = self._seen[key]
        if fingerprint != _fingerprint(order):
            raise Refusal("key_reused")
        return reservation

    def remember(self, key, order, reservation):
        if key is not None:
            self._seen[key] = (_fingerprint(order), reservation)


def _fingerprint(order):
    return order.lines, order.prefer, order.ttl
