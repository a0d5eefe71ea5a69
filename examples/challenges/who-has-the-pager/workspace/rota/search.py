from rota.rest import is_rested


def fill(shifts, options, points, allowance):
    """Gives each day of `options` one of its pairs, on top of `shifts`. Returns all the shifts, or None."""
    shifts, allowance = dict(shifts), dict(allowance)
    for day, pairs in options.items():
        affordable = [pair for pair in pairs if all(allowance[person] >= points[day] for person in pair)]
        rested = [pair for pair in affordable if is_rested(shifts, day, pair)]
        if not rested:
            return None
        shifts[day] = max(rested, key=lambda pair: allowance[pair[0]] + allowance[pair[1]])
        for person in shifts[day]:
            allowance[person] -= points[day]
    return shifts
