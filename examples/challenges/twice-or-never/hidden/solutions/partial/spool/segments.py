import re

PATTERN = re.compile(r"journal-(\d+)\.log")


def name(number):
    return f"journal-{number}.log"


def numbers(disk):
    """The segments on the disk, oldest first."""
    matches = (PATTERN.fullmatch(entry) for entry in sorted(disk.list()))
    return sorted(int(match[1]) for match in matches if match)
