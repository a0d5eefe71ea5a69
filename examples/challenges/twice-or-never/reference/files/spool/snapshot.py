import logging

from . import frames
from .errors import CorruptJournal

NAME = "snapshot"
DRAFT = "snapshot.tmp"

log = logging.getLogger("spool")


def save(disk, contents):
    disk.create(DRAFT)
    disk.append(DRAFT, frames.encode(contents))
    disk.sync(DRAFT)
    disk.rename(DRAFT, NAME)
    disk.sync_dir()


def load(disk):
    if NAME in disk.list():
        try:
            (contents,), _ = frames.decode(disk.read(NAME))
            return contents
        except ValueError as error:
            log.error("%s: %s", NAME, error)
            raise CorruptJournal(f"{NAME} is unreadable") from error
    return {"through": 0, "jobs": []}
