from copy import deepcopy
from datetime import date

from billing import invoices, storage
from billing.errors import BillingError, find, require_new, require_seats
from billing.periods import periods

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
        require_seats(seats)
        return self._change(sub, day, seats=seats)

    def change_plan(self, sub, day, plan):
        find(self._state["plans"], plan, "plan")
        return self._change(sub, day, plan=plan)

    def _change(self, sub, day, **terms):
        subscription = self._subscription(sub)
        if day < subscription["start"]:
            raise BillingError(f"{day} is before the start of {sub}")
        *_, (first, following) = periods(subscription["start"], day)
        left = (following - date.fromisoformat(day)).days / (following - first).days
        credit = round(self._state["plans"][subscription["plan"]] * subscription["seats"] * left)
        subscription.update(terms)
        charge = round(self._state["plans"][subscription["plan"]] * subscription["seats"] * left)
        subscription.setdefault("pending", []).append({"period": first.isoformat(), "net": charge - credit, "tax": 0})
        return f"{sub}-{day}"

    def invoice(self, sub, on):
        return invoices.issue(self._state, self._subscription(sub), on)

    def _subscription(self, sub):
        return find(self._state["subscriptions"], sub, "subscription")
