"""What each period should cost: a pure function of everything that has been recorded."""

from datetime import timedelta

from billing.periods import periods


def in_force(dated, day, default):
    """The value with the latest day up to `day`. `dated` is in the order recorded, so that later entries win ties."""
    by_day = {since: value for since, value in dated if since <= day}
    return by_day[max(by_day)] if by_day else default


def rounded(numerator, denominator):
    return (2 * numerator + denominator) // (2 * denominator)


def tiered_price(tiers, seats):
    price = below = 0
    for bound, unit_cents in tiers:
        reached = seats if bound is None else min(seats, bound)
        price += (reached - below) * unit_cents
        below = reached
    return price


def period_costs(state, subscription, on):
    """Yields (period, net, tax) for each period that starts on or before `on`."""
    changes = {"plan": [], "seats": [], "paused": [], "coupon": []}
    for change in subscription["changes"]:
        changes[change["kind"]].append((change["day"], change["value"]))
    coupons = [{"day": day, **coupon} for day, coupon in changes["coupon"]]

    for first, following in periods(subscription["start"], on):
        period = priced_on = first.isoformat()
        length = (following - first).days
        prices = []
        for offset in range(length):
            day = (first + timedelta(offset)).isoformat()
            plan = in_force(changes["plan"], day, subscription["plan"])
            if not in_force(changes["paused"], day, False):
                tiers = in_force(state["prices"].get(plan, []), priced_on, [[None, state["plans"][plan]]])
                prices.append(tiered_price(tiers, in_force(changes["seats"], day, subscription["seats"])))

        percent = 0
        for coupon in coupons:
            if coupon["day"] <= period and coupon["periods"] > 0:
                coupon["periods"] -= 1
                percent = max(percent, coupon["percent"])
        net = rounded(sum(prices) * (100 - percent), length * 100)
        yield period, net, rounded(net * in_force(state["tax_rates"], period, 0), 10_000)
