from copy import deepcopy
from datetime import date

from billing.periods import add_months


def empty_state():
    return {"version": 2, "plans": {}, "prices": {}, "tax_rates": [], "subscriptions": {}, "changes_recorded": 0}


def new_subscription(plan, seats, start):
    return {"plan": plan, "seats": seats, "start": start, "billed": {}, "changes": [], "credit": 0}


def restore(data):
    if "version" in data:
        return deepcopy(data)
    subscriptions = {sub: upgrade(old) for sub, old in data["subscriptions"].items()}
    return {**empty_state(), "plans": dict(data["plans"]), "subscriptions": subscriptions}


def upgrade(old):
    subscription = new_subscription(old["plan"], old["seats"], old["start"])
    for index, (_, net) in enumerate(sorted(old["billed"].items())):
        subscription["billed"][add_months(date.fromisoformat(old["start"]), index).isoformat()] = [net, 0]
    return subscription
