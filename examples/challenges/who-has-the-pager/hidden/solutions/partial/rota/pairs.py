"""The rules that concern one shift alone."""

from itertools import permutations

from rota.days import to_day


def is_free(person, day):
    return not any(to_day(first) - 1 <= day <= to_day(last) for first, last in person["leave"])


def can_work_together(request, primary, secondary):
    return (
        primary["level"] != "trainee"
        and (secondary["level"] != "trainee" or primary["level"] == "senior")
        and set(request["services"]) <= {*primary["services"], *secondary["services"]}
        and {primary["id"], secondary["id"]} not in map(set, request["apart"])
    )


def possible_pairs(request, day):
    """Each (primary, secondary) that could take the shift."""
    free = [person for person in request["people"] if is_free(person, day)]
    pairs = [(a["id"], b["id"]) for a, b in permutations(free, 2) if can_work_together(request, a, b)]
    pins = [pin for pin in request["pins"] if to_day(pin["date"]) == day]
    return [pair for pair in pairs if all(pair[pin["role"] == "secondary"] == pin["person"] for pin in pins)]
