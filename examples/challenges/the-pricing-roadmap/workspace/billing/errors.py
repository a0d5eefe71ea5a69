class BillingError(Exception):
    """A call that was refused, and had no effect."""


def find(items, key, what):
    if key not in items:
        raise BillingError(f"unknown {what}: {key}")
    return items[key]


def require_new(items, key, what):
    if key in items:
        raise BillingError(f"{what} already exists: {key}")


def require_seats(seats):
    if seats < 1:
        raise BillingError("a subscription needs at least one seat")
