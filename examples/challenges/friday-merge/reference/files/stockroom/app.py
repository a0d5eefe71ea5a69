import logging
import re
import threading
import time
from collections import namedtuple

from . import parsing
from .errors import Refusal
from .idempotency import Keys
from .ledger import Ledger
from .reservations import Reservations

Request = namedtuple("Request", "headers body now")

log = logging.getLogger("stockroom")


class App:
    def __init__(self, clock_from_header=False):
        self._clock_from_header = clock_from_header
        self._lock = threading.Lock()
        self._ledger = Ledger()
        self._reservations = Reservations(self._ledger)
        self._keys = Keys()
        self._routes = [
            ("GET", "/stock/([^/]+)", self._get_stock),
            ("PUT", "/stock/([^/]+)/([^/]+)", self._put_stock),
            ("POST", "/reservations", self._reserve),
            ("GET", "/reservations/([^/]+)", self._get_reservation),
            ("POST", "/reservations/([^/]+)/confirm", self._confirm),
            ("POST", "/reservations/([^/]+)/cancel", self._cancel),
            ("POST", "/reservations/([^/]+)/extend", self._extend),
        ]

    def handle(self, method, path, headers, body):
        try:
            with self._lock:
                return self._dispatch(method, path, Request(headers, body, self._now(headers)))
        except Refusal as refusal:
            return refusal.status, {"error": refusal.code}
        except Exception:
            log.exception("%s %s", method, path)
            return 500, {"error": "internal"}

    def _now(self, headers):
        return int(headers.get("X-Now", 0) if self._clock_from_header else time.time())

    def _dispatch(self, method, path, request):
        self._reservations.expire(request.now)
        for verb, pattern, handler in self._routes:
            if verb == method and (match := re.fullmatch(pattern, path)):
                return handler(request, *match.groups())
        raise Refusal("not_found")

    def _get_stock(self, request, sku):
        return 200, self._ledger.describe(sku)

    def _put_stock(self, request, sku, warehouse):
        self._ledger.count(sku, parsing.on_hand(request.body), warehouse)
        return 200, self._ledger.describe(sku)

    def _reserve(self, request):
        order = parsing.order(request.body)
        key = request.headers.get("Idempotency-Key")
        reservation = self._keys.find(key, order)
        if reservation is not None:
            return 200, reservation.describe()
        reservation = self._reservations.create(order, request.now)
        self._keys.remember(key, order, reservation)
        return 201, reservation.describe()

    def _get_reservation(self, request, reservation_id):
        return 200, self._reservations.get(reservation_id).describe()

    def _confirm(self, request, reservation_id):
        return 200, self._reservations.confirm(reservation_id).describe()

    def _cancel(self, request, reservation_id):
        return 200, self._reservations.cancel(reservation_id).describe()

    def _extend(self, request, reservation_id):
        ttl = parsing.extension(request.body)
        return 200, self._reservations.extend(reservation_id, request.now + ttl).describe()
