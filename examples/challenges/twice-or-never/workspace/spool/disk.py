import os
from pathlib import Path


class OsDisk:
    """A real directory. See docs/disk.md."""

    def __init__(self, directory):
        self._root = Path(directory)
        self._root.mkdir(parents=True, exist_ok=True)

    def list(self):
        return os.listdir(self._root)

    def read(self, name):
        return (self._root / name).read_bytes()

    def create(self, name):
        (self._root / name).write_bytes(b"")

    def append(self, name, data):
        with open(self._root / name, "ab") as file:
            file.write(data)

    def truncate(self, name, size):
        os.truncate(self._root / name, size)

    def rename(self, source, target):
        os.replace(self._root / source, self._root / target)

    def remove(self, name):
        os.remove(self._root / name)

    def sync(self, name):
        _fsync(self._root / name)

    def sync_dir(self):
        _fsync(self._root)


def _fsync(path):
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
