from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Request:
    id: int
    tenant: str
    cost: int = 1
    interactive: bool = False
    deadline: int | None = None
