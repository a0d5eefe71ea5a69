"""What a stand-in asks the shim to do when a suite applies an operator to one of the submission's objects."""

import builtins
from builtins import bool, delattr, float, hash, int, iter, len, next, repr, reversed, str
from operator import *

from bouts_rare_values import BASE_COPIES, fields_of
from bouts_values import encode


def contents(value):
    base = next((base for base in BASE_COPIES if isinstance(value, base)), None)
    return [] if base is None else [BASE_COPIES[base](value)]


def defines(value, dunder):
    return getattr(type(value), dunder, None) not in (None, getattr(object, dunder, None))


def leave(manager, error_name):
    kind = getattr(builtins, error_name) if error_name else None
    manager.__exit__(kind, kind and kind.__new__(kind), None)


def state(value):
    return encode([fields_of(value), contents(value)], lambda value, is_data: None)
