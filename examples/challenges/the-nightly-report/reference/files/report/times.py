from datetime import datetime, timedelta, timezone


def parse_time(text):
    return datetime.fromisoformat(text.replace("Z", "+00:00"))


def falls_on(moment, day, utc_offset_minutes):
    """Whether `moment` is on `day` in a city with the given offset."""
    city = timezone(timedelta(minutes=utc_offset_minutes))
    opens = datetime.fromisoformat(day).replace(tzinfo=city)
    closes = opens + timedelta(days=1)
    return opens <= moment < closes
