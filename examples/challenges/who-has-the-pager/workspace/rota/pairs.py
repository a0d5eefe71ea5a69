"""The rules that concern one shift alone."""

from itertools import permutations

from rota.days import to_day


def is_free(person, day):
    return not any(to_day(first) <= day <= to_day(last) for first, last in person["leave"])


def can_work_together(request, primary, secondary):
    return primary["level"] != "trainee"


def possible_pairs(request, day):
    """Each (primary, secondary) that could take the shift."""
    free = [person for person in request["people"] if is_free(person, day)]
    return [(a["id"], b["id"]) for a, b in permutations(free, 2) if can_work_together(request, a, b)]
