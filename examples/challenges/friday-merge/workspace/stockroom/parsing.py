import json
from collections import namedtuple

from .errors import Refusal

DEFAULT_TTL = 900
MAX_TTL = 86400

Line = namedtuple("Line", "sku quantity")
Order = namedtuple("Order", "lines prefer ttl")


def on_hand(body):
    return _whole(_object(body).get("on_hand"), 0)


def extension(body):
    return _whole(_object(body).get("ttl_seconds"), 1, MAX_TTL)


def order(body):
    fields = _object(body)
    lines, prefer = fields.get("lines"), fields.get("prefer")
    _require(isinstance(lines, list) and lines)
    _require(prefer is None or isinstance(prefer, str))
    return Order(tuple(map(_line, lines)), prefer, _whole(fields.get("ttl_seconds", DEFAULT_TTL), 1, MAX_TTL))


def _line(fields):
    _require(isinstance(fields, dict) and isinstance(fields.get("sku"), str))
    return Line(fields["sku"], _whole(fields.get("quantity"), 1))


def _object(body):
    try:
        fields = json.loads(body)
    except ValueError:
        fields = None
    _require(isinstance(fields, dict))
    return fields


def _whole(value, least, most=float("inf")):
    _require(type(value) is int and least <= value <= most)
    return value


def _require(condition):
    if not condition:
        raise Refusal("invalid_request")
