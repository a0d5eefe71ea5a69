from . import segments, snapshot


def compact(disk, journal, state):
    through = journal.roll()
    snapshot.save(disk, {"through": through, **state.dump()})
    for number in segments.numbers(disk):
        if number <= through:
            disk.remove(segments.name(number))
    disk.sync_dir()
