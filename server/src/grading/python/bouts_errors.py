"""Rebuilds what the submission raised, from classes that the suite knows."""

import sys
from contextlib import suppress


def known_class(name, module, own_classes):
    """Never one by which a test framework skips or stops."""
    kind = own_classes.get(name) or vars(sys.modules.get(module, sys)).get(name)
    is_error = isinstance(kind, type) and issubclass(kind, (Exception, SystemExit))
    return kind if is_error and not any(base.__module__.startswith("unittest") for base in kind.__mro__) else None


def instance_of(kind, args, fields):
    """Runs no `__init__` of the reference's, since its parameters need not be the error's `args`."""
    error = kind.__new__(kind, *args)
    error.args = args
    for builtin in (SystemExit, StopIteration):
        if isinstance(error, builtin):
            builtin.__init__(error, *args)
    # A function in a field would act as a method that the reference doesn't have.
    vars(error).update({key: value for key, value in fields.items() if key[:2] != "__" and not callable(value)})
    return error


def rebuild_error(lineage, message, args, fields, own_classes):
    """`lineage` has the name and the module of each class that the error had in the sandbox, nearest first."""
    name = lineage[0][0]
    known = dict.fromkeys(filter(None, (known_class(*ancestor, own_classes) for ancestor in lineage)))
    bases = tuple(kind for kind in known if not any(kind in other.__mro__[1:] for other in known)) or (Exception,)
    if [base.__name__ for base in bases] == [name]:
        # The very class, if it words the error as the submission did. Its `__str__` may miss a field.
        with suppress(Exception):
            error = instance_of(bases[0], args, fields)
            if str(error) == message:
                return error
    return instance_of(type(name, bases, {"__str__": lambda _: message}), args, fields)
