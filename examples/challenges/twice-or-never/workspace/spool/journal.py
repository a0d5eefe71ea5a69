from . import frames, segments


class Journal:
    """Writes records to the newest segment."""

    def __init__(self, disk, number, segment_bytes):
        self._disk = disk
        self._segment_bytes = segment_bytes
        if segments.name(number) in disk.list():
            self._resume(number)
        else:
            self._start(number)

    def append(self, record, flush=True):
        if self._size >= self._segment_bytes:
            self.roll()
        frame = frames.encode(record)
        self._disk.append(self._name, frame)
        self._size += len(frame)
        if flush:
            self._disk.sync(self._name)

    def roll(self):
        """Moves on to a new segment, and returns the number of the one it sealed."""
        sealed = self._number
        self._start(sealed + 1)
        return sealed

    @property
    def _name(self):
        return segments.name(self._number)

    def _start(self, number):
        self._number = number
        self._size = 0
        self._disk.create(self._name)
        self._disk.sync(self._name)

    def _resume(self, number):
        self._number = number
        self._size = len(self._disk.read(self._name))
