from .clock import SystemClock
from .config import Config
from .disk import OsDisk
from .errors import CorruptJournal, StaleLease
from .queue import Queue

__all__ = ["Config", "CorruptJournal", "OsDisk", "Queue", "StaleLease", "SystemClock"]
