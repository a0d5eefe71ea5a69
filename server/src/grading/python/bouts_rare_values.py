"""The kinds of value that most submissions never return. A subclass crosses as its base's data, without its methods."""

import sys
from binascii import a2b_base64, b2a_base64
lazy import collections
lazy import datetime

from bouts_values import decode, encode

# Standard types that cross as text: (module, class) -> the class method that reads it, if not the constructor.
TEXT_TYPES = {
    ("builtins", "complex"): None,
    ("decimal", "Decimal"): None,
    ("fractions", "Fraction"): None,
    ("uuid", "UUID"): None,
    ("datetime", "date"): "fromisoformat",
    ("datetime", "time"): "fromisoformat",
    ("datetime", "datetime"): "fromisoformat",
}
BASE_COPIES = {
    str: str.__str__,
    int: int.__int__,
    float: float.__float__,
    list: list,
    tuple: tuple,
    set: set,
    frozenset: frozenset,
    dict: lambda value: dict(value.items()),
    frozendict: lambda value: dict(value.items()),
    range: list,
    type({}.keys()): list,
    type({}.values()): list,
    type({}.items()): list,
}


def fields_of(value):
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ()) if name[:2] != "__"]
    return {**{name: getattr(value, name) for name in slots if hasattr(value, name)}, **getattr(value, "__dict__", {})}


def is_a(value, module, name):
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def encode_error(error, refer, depth):
    fields = {}
    for name, value in fields_of(error).items():
        try:
            fields[name] = encode(value, refer, depth)
        except ValueError:
            pass  # One field that can't cross doesn't hide the error.
    lineage = type(error).__mro__
    names, modules = [kind.__name__ for kind in lineage], [kind.__module__ for kind in lineage]
    return ["error", names[0], str(error), fields, names, modules, encode(error.args, refer, depth)]


def encode_rare(value, refer, depth):
    kind = type(value)
    if isinstance(value, BaseException):
        return encode_error(value, refer, depth)
    if isinstance(value, (bytes, bytearray)):
        return ["bytearray" if kind is bytearray else "bytes", b2a_base64(value, newline=False).decode()]
    if (kind.__module__, kind.__name__) in TEXT_TYPES:
        text = value.isoformat() if kind.__module__ == "datetime" else str(value)
        return ["text", text, kind.__module__, kind.__name__]
    if is_a(value, "datetime", "timedelta"):
        return ["tuple", [value.days, value.seconds, value.microseconds], "timedelta"]
    if is_a(value, "collections", "deque"):
        return [*encode(list(value), refer, depth), "deque"]
    base = next((base for base in BASE_COPIES if isinstance(value, base)), None)
    is_member = is_a(value, "enum", "Enum")
    reference = refer(value, base is not None)
    if reference is not None:
        return reference
    if base is tuple and hasattr(value, "_fields"):
        return [*encode(tuple(value), refer, depth), "namedtuple", list(value._fields)]
    if base is not None:
        return encode(BASE_COPIES[base](value), refer, depth)
    if is_member:
        return encode(value.value, refer, depth)
    if hasattr(kind, "__next__"):
        return encode(list(value), refer, depth)
    if is_a(value, "_collections_abc", "Mapping"):
        return encode(dict(value), refer, depth)
    return ["opaque", kind.__name__] if callable(value) else encode(fields_of(value), refer, depth)


def decode_rare(wire, resolve, depth):
    tag, first, *rest = wire
    if tag in ("bytes", "buffer"):
        return a2b_base64(first)
    if tag == "bytearray":
        return bytearray(a2b_base64(first))
    if tag == "text":
        reader = TEXT_TYPES[tuple(rest)]
        kind = getattr(__import__(rest[0]), rest[1])
        return getattr(kind, reader)(first) if reader else kind(first)
    if tag == "date":
        return datetime.datetime.fromtimestamp(0, datetime.UTC) + datetime.timedelta(milliseconds=first)
    if tag not in ("list", "tuple"):
        raise ValueError(f"A value of the kind {tag!r:.40} has no counterpart in Python.")
    items = decode(["list", first], resolve, depth)
    if rest[0] == "namedtuple":
        # A function in a field would act as a method, which a suite might hand its expected value to.
        is_data = not any(map(callable, items))
        return collections.namedtuple("Record", rest[1], rename=True)(*items) if is_data else tuple(items)
    return datetime.timedelta(*items) if rest[0] == "timedelta" else collections.deque(items)
