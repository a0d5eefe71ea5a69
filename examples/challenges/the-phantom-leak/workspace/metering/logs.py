import csv
from datetime import datetime
from typing import NamedTuple


class Event(NamedTuple):
    at: int
    kind: str
    fields: dict


def parse_time(text):
    return int(datetime.fromisoformat(text.replace("Z", "+00:00")).timestamp())


def read_log(text):
    events = []
    for line in text.splitlines():
        if line.strip():
            time, kind, *pairs = line.split()
            events.append(Event(parse_time(time), kind, dict(pair.split("=", 1) for pair in pairs)))
    return events


def read_table(text):
    return list(csv.DictReader(text.splitlines()))


def group_by(events, field):
    groups = {}
    for event in events:
        groups.setdefault(event.fields[field], []).append(event)
    return groups
