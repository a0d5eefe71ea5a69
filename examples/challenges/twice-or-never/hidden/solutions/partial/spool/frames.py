import json
import struct
import zlib

HEADER = struct.Struct(">II")


def encode(record):
    body = json.dumps(record, separators=(",", ":")).encode("ascii")
    return HEADER.pack(len(body), zlib.crc32(body)) + body


def body_at(data, offset):
    """The body of the frame at `offset`, or None if there is no sound frame there."""
    start = offset + HEADER.size
    if start > len(data):
        return None
    length, checksum = HEADER.unpack_from(data, offset)
    if length == 0 or start + length > len(data):
        return None
    body = data[start : start + length]
    return body if zlib.crc32(body) == checksum else None


def decode(data):
    """The records at the start of `data`, and the offset at which they end."""
    records, offset = [], 0
    while (body := body_at(data, offset)) is not None:
        records.append(json.loads(body))
        offset += HEADER.size + len(body)
    return records, offset
