from rota.rest import is_rested


def fill(shifts, options, points, allowance):
    """Gives each day of `options` one of its pairs, on top of `shifts`. Returns all the shifts, or None."""
    if not options:
        return shifts
    viable = {day: still_viable(shifts, day, pairs, points, allowance) for day, pairs in options.items()}
    if not has_capacity(viable, points, allowance):
        return None
    # The day with the fewest choices for its worth goes first, so that a dead end shows before the rest is filled in.
    day = min(viable, key=lambda other: len(viable[other]) / points[other] ** 4)
    for pair in sorted(viable.pop(day), key=lambda pair: -allowance[pair[0]] - allowance[pair[1]]):
        remaining = {person: left - points[day] * (person in pair) for person, left in allowance.items()}
        filled = fill({**shifts, day: pair}, viable, points, remaining)
        if filled:
            return filled
    return None


def still_viable(shifts, day, pairs, points, allowance):
    affordable = (pair for pair in pairs if min(allowance[pair[0]], allowance[pair[1]]) >= points[day])
    return [pair for pair in affordable if is_rested(shifts, day, pair)]


def has_capacity(options, points, allowance):
    """Whether the points that people can still take, on days when they can work, cover the open shifts."""
    on_offer = dict.fromkeys(allowance, 0)
    for day, pairs in options.items():
        for person in set().union(*pairs):
            on_offer[person] += points[day]
    return sum(min(allowance[person], on_offer[person]) for person in allowance) >= 2 * sum(map(points.get, options))
