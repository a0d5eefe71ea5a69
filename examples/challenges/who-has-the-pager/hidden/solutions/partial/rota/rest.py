"""The rules that tie a shift to the shifts around it."""

from rota.days import SATURDAY, SUNDAY, weekday


def is_rested(shifts, day, pair):
    """Whether `pair` can take `day`, given `shifts`: the (primary, secondary) of each day that is already settled."""
    for other in (day - 1, day + 1):
        if other in shifts:
            one_weekend = weekday(max(day, other)) == SUNDAY
            if shifts[other] != pair if one_weekend else shifts[other][0] == pair[0]:
                return False
    if weekday(day) >= SATURDAY:
        saturday = day - weekday(day) + SATURDAY
        if any(person in shifts.get(saturday + gap, ()) for gap in (-7, -6, 7, 8) for person in pair):
            return False
    return run_length(shifts, day, pair[0]) <= 3 and run_length(shifts, day, pair[1]) <= 3


def run_length(shifts, day, person):
    first = last = day
    while person in shifts.get(first - 1, ()):
        first -= 1
    while person in shifts.get(last + 1, ()):
        last += 1
    return last - first + 1
