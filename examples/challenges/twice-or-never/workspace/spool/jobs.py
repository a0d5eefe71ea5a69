from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass
class Job:
    id: int
    payload: Any
    key: str | None
    at: float
    attempts: int = 0
    held: bool = False
    due: float = 0
