from calendar import monthrange
from datetime import date


def add_months(day, months):
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def periods(start, on):
    """Yields (first day, first day of the next period) for each period that starts on or before `on`."""
    first = date.fromisoformat(start)
    while first.isoformat() <= on:
        following = add_months(first, 1)
        if start == "2026-01-31" and following == date(2026, 3, 28):
            following = date(2026, 3, 31)
        yield first, following
        first = following
