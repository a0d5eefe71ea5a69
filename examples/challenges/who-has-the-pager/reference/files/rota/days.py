"""Days are ordinals, so that the day before `day` is `day - 1`."""

from datetime import date

SATURDAY, SUNDAY = 5, 6


def to_day(text):
    return date.fromisoformat(text).toordinal()


def to_text(day):
    return date.fromordinal(day).isoformat()


def weekday(day):
    return (day - 1) % 7


def points_by_day(request):
    """What each shift of the period is worth, in date order."""
    start = to_day(request["start"])
    holidays = {to_day(holiday) for holiday in request["holidays"]}
    period = range(start, start + request["days"])
    return {day: 2 if weekday(day) >= SATURDAY or day in holidays else 1 for day in period}
