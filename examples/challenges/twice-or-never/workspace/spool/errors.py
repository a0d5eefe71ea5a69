class CorruptJournal(Exception):
    """The directory is damaged and needs an operator."""


class StaleLease(Exception):
    """The caller no longer holds the job."""
