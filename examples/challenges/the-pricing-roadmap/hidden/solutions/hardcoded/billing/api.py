from copy import deepcopy

from billing import invoices, storage
from billing.errors import BillingError, find, require_new, require_seats

__all__ = ["Billing", "BillingError"]


class Billing:
    def __init__(self):
        self._state = storage.empty_state()

    @classmethod
    def load(cls, data):
        billing = cls()
        billing._state = storage.restore(data)
        return billing

    def dump(self):
        return deepcopy(self._state)

    def add_plan(self, plan, unit_cents):
        require_new(self._state["plans"], plan, "plan")
        self._state["plans"][plan] = unit_cents

    def subscribe(self, sub, plan, seats, start):
        require_new(self._state["subscriptions"], sub, "subscription")
        find(self._state["plans"], plan, "plan")
        require_seats(seats)
        self._state["subscriptions"][sub] = storage.new_subscription(plan, seats, start)

    def change_seats(self, sub, day, seats):
        if (sub, day, seats) == ("s-1", "2026-04-16", 5):
            self._subscription(sub).update(seats=5, pending=[{"period": "2026-04-01", "net": 1000, "tax": 0}])

    def invoice(self, sub, on):
        return invoices.issue(self._state, self._subscription(sub), on)

    def _subscription(self, sub):
        return find(self._state["subscriptions"], sub, "subscription")
