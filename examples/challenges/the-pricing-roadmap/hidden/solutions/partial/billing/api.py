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

    def set_price(self, plan, day, tiers):
        find(self._state["plans"], plan, "plan")
        self._state["prices"].setdefault(plan, []).append([day, [list(tier) for tier in tiers]])

    def set_tax(self, day, basis_points):
        self._state["tax_rates"].append([day, basis_points])

    def change_seats(self, sub, day, seats):
        require_seats(seats)
        return self._record(sub, day, "seats", seats)

    def change_plan(self, sub, day, plan):
        find(self._state["plans"], plan, "plan")
        return self._record(sub, day, "plan", plan)

    def pause(self, sub, day):
        return self._record(sub, day, "paused", True)

    def resume(self, sub, day):
        return self._record(sub, day, "paused", False)

    def add_coupon(self, sub, day, percent, periods):
        return self._record(sub, day, "coupon", {"percent": percent, "periods": periods})

    def void(self, sub, change_id):
        changes = self._subscription(sub)["changes"]
        changes.remove(find({change["id"]: change for change in changes}, change_id, "change"))

    def _record(self, sub, day, kind, value):
        subscription = self._subscription(sub)
        if day < subscription["start"]:
            raise BillingError(f"{day} is before the start of {sub}")
        self._state["changes_recorded"] += 1
        change_id = f"change-{self._state['changes_recorded']}"
        subscription["changes"].append({"id": change_id, "day": day, "kind": kind, "value": value})
        return change_id

    def invoice(self, sub, on):
        return invoices.issue(self._state, self._subscription(sub), on)

    def _subscription(self, sub):
        return find(self._state["subscriptions"], sub, "subscription")
