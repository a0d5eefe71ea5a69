"""Prints a directory's records: python3 -m spool.dump DIRECTORY"""

import sys

from . import frames, segments, snapshot
from .disk import OsDisk


def main(directory):
    disk = OsDisk(directory)
    print(snapshot.NAME, snapshot.load(disk))
    for name in map(segments.name, segments.numbers(disk)):
        data = disk.read(name)
        records, end = frames.decode(data)
        print(f"{name}: read {end} of {len(data)} bytes")
        for record in records:
            print(" ", record)


if __name__ == "__main__":
    main(sys.argv[1])
