from calendar import monthrange
from datetime import date


def add_months(day, months):
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def periods(start, on):
    """Yields (first day, first day of the next period) for each period that starts on or before `on`."""
    anchor = date.fromisoformat(start)
    index = 0
    while add_months(anchor, index).isoformat() <= on:
        yield add_months(anchor, index), add_months(anchor, index + 1)
        index += 1
