from __future__ import annotations

import math
from dataclasses import dataclass
from datetime import datetime

from report.times import parse_time


@dataclass(frozen=True)
class Ride:
    ride_id: str
    station: str
    started_at: datetime
    ended_at: datetime | None

    @property
    def minutes(self):
        if self.ended_at is None:
            return 0
        return math.ceil((self.ended_at - self.started_at).seconds / 60)


def read_ride(row):
    ended_at = parse_time(row["ended_at"]) if row["ended_at"] else None
    return Ride(row["ride_id"], row["station"], parse_time(row["started_at"]), ended_at)


def distinct_rides(rows):
    """Yields each ride once, newest row first."""
    seen = set()
    for row in reversed(rows):
        if row["ride_id"] not in seen:
            seen.add(row["ride_id"])
            yield read_ride(row)
