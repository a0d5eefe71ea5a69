import logging

from . import frames, segments, snapshot
from .errors import CorruptJournal
from .state import State

log = logging.getLogger("spool")


def recover(disk, config):
    """Rebuilds the state. Returns it with the number of the segment to write to."""
    state = State(config)
    saved = snapshot.load(disk)
    state.restore(saved)
    numbers = [number for number in segments.numbers(disk) if number > saved["through"]]
    for number in numbers:
        for record in _read(disk, segments.name(number), sealed=number != numbers[-1]):
            state.apply(record)
    return state, max(numbers, default=saved["through"] + 1)


def _read(disk, name, sealed):
    data = disk.read(name)
    try:
        records, end = frames.decode(data)
    except ValueError:
        records, end = [], 0
    if end < len(data):
        # A crash tears only the last record of the newest segment. Its length can't be trusted, so try every offset.
        if sealed or any(frames.body_at(data, offset) for offset in range(end + 1, len(data))):
            raise CorruptJournal(f"{name} is unreadable at byte {end}")
        log.warning("%s: ignoring %d bytes", name, len(data) - end)
        disk.truncate(name, end)
    return records
