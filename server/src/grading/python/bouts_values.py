"""Values as JSON, in the format of ../wire/values.ts. The less common kinds are in bouts_rare_values."""

lazy from bouts_rare_values import decode_rare, encode_rare

MAX_DEPTH = 200
SAFE_INTEGER = 2**53 - 1
SEQUENCES = {"list": list, "tuple": tuple, "set": set, "frozenset": frozenset}
PLAIN = {str, int, float, bool, type(None)}
TAGS = {kind: tag for tag, kind in SEQUENCES.items()}


def check_depth(depth):
    if depth > MAX_DEPTH:
        raise ValueError(f"A value is nested more than {MAX_DEPTH} deep, or contains itself.")


def encode(value, refer, depth=0):
    """`refer(value, is_data)` gives the wire form of an object that crosses by reference, or None to copy it."""
    kind = type(value)
    if value is None or kind is str or kind is bool:
        return value
    if kind is int:
        return value if abs(value) <= SAFE_INTEGER else ["int", format(value, "x")]
    if kind is float:
        return value if value - value == 0 else ["float", repr(value).replace("inf", "Infinity").replace("nan", "NaN")]
    check_depth(depth)
    depth += 1
    if kind in TAGS:
        return [TAGS[kind], [encode(item, refer, depth) for item in value]]
    if kind is not dict:
        return encode_rare(value, refer, depth)
    if all(type(key) is str for key in value):
        return {key: encode(item, refer, depth) for key, item in value.items()}
    return ["map", [[encode(key, refer, depth), encode(item, refer, depth)] for key, item in value.items()]]


def decode(wire, resolve, depth=0):
    """Builds data only. `resolve(tag, *parts)` gives the object behind a `ref` or an `error`."""
    kind = type(wire)
    if kind in PLAIN:
        return wire
    check_depth(depth)
    depth += 1
    if kind is dict:
        return {key: item if type(item) in PLAIN else decode(item, resolve, depth) for key, item in wire.items()}
    tag = wire[0]
    if tag in SEQUENCES and len(wire) == 2:
        return SEQUENCES[tag]([item if type(item) in PLAIN else decode(item, resolve, depth) for item in wire[1]])
    if tag == "map":
        return {decode(key, resolve, depth): decode(item, resolve, depth) for key, item in wire[1]}
    if tag == "int":
        return int(wire[1], 16)
    if tag == "float":
        return float(wire[1])
    if tag == "undefined":
        return None
    if tag in ("ref", "error"):
        return resolve(*wire)
    return decode_rare(wire, resolve, depth)
