from dataclasses import dataclass


@dataclass(frozen=True)
class Config:
    segment_bytes: int = 1 << 20
    lease_seconds: float = 60
    retry_seconds: float = 10
    max_attempts: int = 5
    key_seconds: float = 24 * 60 * 60
