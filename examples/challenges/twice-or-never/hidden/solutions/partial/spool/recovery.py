import logging

from . import frames, segments, snapshot
from .state import State

log = logging.getLogger("spool")


def recover(disk, config):
    """Rebuilds the state. Returns it with the number of the segment to write to."""
    state = State(config)
    saved = snapshot.load(disk)
    state.restore(saved)
    numbers = [number for number in segments.numbers(disk) if number > saved["through"]]
    for number in numbers:
        for record in _read(disk, segments.name(number)):
            state.apply(record)
    return state, max(numbers, default=saved["through"] + 1)


def _read(disk, name):
    data = disk.read(name)
    try:
        records, end = frames.decode(data)
    except ValueError:
        records, end = [], 0
    if end < len(data):
        log.warning("%s: ignoring %d bytes", name, len(data) - end)
        disk.truncate(name, end)
    return records
