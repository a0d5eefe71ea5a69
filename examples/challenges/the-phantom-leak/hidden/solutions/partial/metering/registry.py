from __future__ import annotations

from typing import NamedTuple

from metering.logs import parse_time


class Installation(NamedTuple):
    premises: str
    start: int
    end: int | None


class Registry:
    def __init__(self, records):
        self.installations = {}
        for record in records:
            end = parse_time(record["until"]) if record["until"] else None
            installation = Installation(record["premises"], parse_time(record["from"]), end)
            self.installations.setdefault(record["serial"], []).append(installation)

    def premises_at(self, serial, moment):
        """The premises that a meter's reading belongs to, or None."""
        for premises, start, end in self.installations.get(serial, []):
            if start <= moment and (end is None or moment < end):
                return premises
        return None
