import logging

from . import frames

NAME = "snapshot"
DRAFT = "snapshot.tmp"

log = logging.getLogger("spool")


def save(disk, contents):
    disk.create(DRAFT)
    disk.append(DRAFT, frames.encode(contents))
    disk.rename(DRAFT, NAME)
    disk.sync(NAME)


def load(disk):
    if NAME in disk.list():
        try:
            (contents,), _ = frames.decode(disk.read(NAME))
            return contents
        except ValueError:
            log.warning("%s: ignoring it", NAME)
    return {"through": 0, "jobs": []}
