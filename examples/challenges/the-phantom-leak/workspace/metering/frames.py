import struct
from typing import NamedTuple

LAYOUT = struct.Struct(">IBHI")


class DamagedFrame(ValueError):
    pass


class Frame(NamedTuple):
    serial: str
    seq: int
    age_minutes: int
    count: int


def decode(text):
    try:
        data = bytes.fromhex(text)
    except ValueError as error:
        raise DamagedFrame(text) from error
    if len(data) != LAYOUT.size + 1 or sum(data[:-1]) % 256 != data[-1]:
        raise DamagedFrame(text)
    number, seq, age_minutes, count = LAYOUT.unpack(data[:-1])
    return Frame(f"W{number:07d}", seq, age_minutes, count)
