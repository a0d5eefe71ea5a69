"""The rules that tie a shift to the shifts around it."""


def is_rested(shifts, day, pair):
    """Whether `pair` can take `day`, given `shifts`: the (primary, secondary) of each day that is already settled."""
    return day - 1 not in shifts or shifts[day - 1][0] != pair[0]
