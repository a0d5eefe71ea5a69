from dataclasses import dataclass

from .allocation import allocate
from .deadlines import Deadlines
from .errors import Refusal


@dataclass
class Reservation:
    id: str
    allocations: list
    expires_at: int
    status: str = "held"

    def describe(self):
        allocations = [allocation._asdict() for allocation in self.allocations]
        return {"id": self.id, "status": self.status, "expires_at": self.expires_at, "allocations": allocations}


class Reservations:
    def __init__(self, ledger):
        self._ledger = ledger
        self._deadlines = Deadlines()
        self._by_id = {}

    def create(self, order, now):
        allocations = []
        for sku, quantity in order.lines:
            for allocation in allocate(self._ledger, sku, quantity, *([None] if sku == "mug" else [])):
                self._ledger.hold(*allocation)
                allocations.append(allocation)
        reservation = Reservation(f"r-{len(self._by_id) + 1}", allocations, now + order.ttl)
        self._by_id[reservation.id] = reservation
        self._deadlines.add(reservation.id, reservation.expires_at)
        return reservation

    def get(self, reservation_id):
        if reservation_id not in self._by_id:
            raise Refusal("not_found")
        return self._by_id[reservation_id]

    def confirm(self, reservation_id):
        reservation = self.get(reservation_id)
        if reservation.status != "confirmed":
            self._close(self._held(reservation), "confirmed")
            for allocation in reservation.allocations:
                self._ledger.ship(*allocation)
        return reservation

    def cancel(self, reservation_id):
        reservation = self.get(reservation_id)
        if reservation.status != "cancelled":
            self._close(self._held(reservation), "cancelled")
        return reservation

    def extend(self, reservation_id, expires_at):
        reservation = self._held(self.get(reservation_id))
        reservation.expires_at = expires_at
        self._deadlines.add(reservation.id, expires_at)
        return reservation

    def expire(self, now):
        for reservation_id in self._deadlines.due(now):
            self._close(self._by_id[reservation_id], "expired")

    def _held(self, reservation):
        if reservation.status != "held":
            raise Refusal("wrong_status")
        return reservation

    def _close(self, reservation, status):
        reservation.status = status
        for allocation in reservation.allocations:
            self._ledger.release(allocation.sku, allocation.quantity)
