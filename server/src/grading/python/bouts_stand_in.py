"""The module that a suite sees: the reference's names, with each entry point forwarded to the submission.

Comparing happens here. An object from the sandbox is sent an operand only through a method that the reference's own
classes have, so a fake can't be asked whether it equals, contains or is close to the expected value.
"""

import importlib
import os
import sys
from itertools import islice

from bouts_errors import rebuild_error
from bouts_values import decode, encode
from bouts_wire import module_name, parse

WITHOUT_EXPECTED_VALUE = "len iter next bool str repr hash int float index neg pos abs invert reversed getitem delattr".split()
ARITHMETIC = "add sub mul truediv floordiv mod pow matmul and or xor lshift rshift".split()
IF_THE_REFERENCE_HAS_IT = [*ARITHMETIC, "setitem", "delitem", "lt", "le", "gt", "ge"]
# With a plain operand, these are how a result is compared with what is expected.
BETWEEN_REMOTES_ONLY = ("sub", "lt", "le", "gt", "ge")
GENERATOR_METHODS = {"send", "close"}


class Remote:
    """An object in the submission's sandbox."""

    def __init__(self, stand_in, handle, lineage):
        vars(self).update(_stand_in=stand_in, _handle=handle, _lineage=lineage)

    def __getattr__(self, name):
        if name.startswith("__") and name not in ("__name__", "__doc__"):
            raise AttributeError(name)
        value = self._stand_in.ask("get", self._handle, name)
        if callable(value) and name not in self._stand_in.methods:
            return lambda *_, **__: self._stand_in.refuse(f"The reference has no method {name}.")
        return value

    def __setattr__(self, name, value):
        self._stand_in.ask("set", self._handle, name, [value])

    def __eq__(self, other):
        operate = self._stand_in.operate
        if not isinstance(other, Remote):
            return operate("contents", self) == [other]
        return self is other or (operate("eq", self, other) is True and operate("state", self) == operate("state", other))

    def __contains__(self, item):
        if "__contains__" in self._stand_in.methods and self._stand_in.classes.keys() & set(self._lineage):
            return self._stand_in.operate("contains", self, item)
        return any(item == member for member in self)

    def __enter__(self):
        return self._stand_in.ask("call", self._handle, "__enter__")

    def __exit__(self, kind, error, trace):
        """It may tidy up, but not swallow the suite's failure."""
        name = kind and next(base.__name__ for base in kind.__mro__ if base.__module__ == "builtins")
        self._stand_in.operate("leave", self, name)


def forward(operator, is_reflected=False):
    dunder = f"__{'r' * is_reflected}{operator}__"

    def method(self, *operands):
        if operator not in WITHOUT_EXPECTED_VALUE:
            is_comparison = operator in BETWEEN_REMOTES_ONLY and not isinstance(operands[0], Remote)
            if is_comparison or dunder not in self._stand_in.methods:
                if not self._stand_in.operate("defines", self, dunder):
                    raise TypeError(f"The submission's object has no {dunder}.")
                self._stand_in.refuse(f"{dunder} is not forwarded to this object of the submission's.")
        name = f"{operator}_" if operator in ("and", "or") else operator
        return self._stand_in.operate(name, *((*operands, self) if is_reflected else (self, *operands)))

    setattr(Remote, dunder, method)


for operator in WITHOUT_EXPECTED_VALUE + IF_THE_REFERENCE_HAS_IT:
    forward(operator)
for operator in ARITHMETIC:
    forward(operator, is_reflected=True)


class RemoteCallable(Remote):
    def __call__(self, *args, **kwargs):
        return self._stand_in.ask("call", self._handle, None, args, kwargs)


class EntryPoint(Remote):
    """A function or a class of the submission's, found by name whenever it is used."""

    def __init__(self, stand_in, name):
        vars(self).update(_stand_in=stand_in, _name=name, _lineage=[], __name__=name)

    @property
    def _handle(self):
        return self._stand_in.ask("get", self._stand_in.key, self._name)._handle

    def __call__(self, *args, **kwargs):
        return self._stand_in.ask("call", self._stand_in.key, self._name, args, kwargs)

    def __instancecheck__(self, value):
        return isinstance(value, Remote) and self._name in value._lineage


def overwrite(target, source):
    """Gives an argument the contents that the call left it with, keeping the unchanged objects inside it."""
    if isinstance(target, list) and isinstance(source, list):
        target[:] = [old if repr(old) == repr(new) else new for old, new in zip(target, source)] + source[len(target) :]
    elif isinstance(target, (dict, set)) and isinstance(source, dict if isinstance(target, dict) else set):
        if isinstance(target, dict):
            source = {key: overwrite(target.get(key), item) for key, item in source.items()}
        target.clear()
        (dict if isinstance(target, dict) else set).update(target, source)
    elif isinstance(target, bytearray) and isinstance(source, bytearray):
        target[:] = source
    else:
        return source
    return target


def place_of(module):
    """A module's file, or the folder of a package that has none."""
    return str(getattr(module, "__file__", None) or next(iter(getattr(module, "__path__", ())), ""))


class StandIn:
    def __init__(self, source, reference_folder, session, expects_stop):
        self.key, self.entry_points, self.session = source["module"], source["entryPoints"], session
        self.copies_back, self.expects_stop = not source.get("protectsArguments"), expects_stop
        # To look at the runner's own modules would copy their memory into this fork.
        earlier = len(sys.modules)
        self.reference = importlib.import_module(module_name(self.key))
        imported = list(islice(sys.modules.values(), earlier, None))
        self.modules = [module for module in imported if place_of(module).startswith(reference_folder)]
        self.classes = {
            name: value
            for module in self.modules
            for name, value in vars(module).items()
            if isinstance(value, type) and value.__module__ == module.__name__
        }
        self.methods = {name for kind in self.classes.values() for name in dir(kind)} | GENERATOR_METHODS
        self.remotes = {}
        self.calls = 0

    def install(self):
        """Replaces each of the reference's modules with a copy in which the entry points are the submission's.

        The reference's own functions keep the originals. Gives the names that a suite has in scope.
        """
        swaps = {id(module): type(sys)(module.__name__) for module in self.modules}
        stand_in = swaps[id(self.reference)]
        # A file that is imported under two names is loaded twice.
        twins = [module for module in self.modules if place_of(module) == place_of(self.reference)]
        for name in self.entry_points:
            original = getattr(self.reference, name)
            if not callable(original):
                raise TypeError(f"The entry point {name} is neither a function nor a class.")
            if not (isinstance(original, type) and issubclass(original, BaseException)):
                swaps.update(dict.fromkeys([id(getattr(twin, name)) for twin in twins], EntryPoint(self, name)))
        for module in self.modules:
            copy = sys.modules[module.__name__] = swaps[id(module)]
            vars(copy).update({name: swaps.get(id(value), value) for name, value in vars(module).items()})
        for module in self.modules:
            if os.path.dirname(place_of(module)) == os.path.dirname(place_of(self.reference)):
                sys.modules.setdefault(module.__name__.rpartition(".")[2], swaps[id(module)])
        return {name: value for name, value in vars(stand_in).items() if not name.startswith("__")}

    def refuse(self, reason):
        """Fails the test outright, so that the suite can't take this error for one that it expects of the code."""
        error = TypeError(reason)
        self.session.fail(error)
        raise error

    def refer(self, value, is_data):
        if isinstance(value, Remote):
            return ["ref", value._handle]
        if not is_data and not hasattr(value, "__next__"):
            self.refuse(f"A {type(value).__name__} can't be sent to the submission. Make its class an entry point.")

    def operate(self, name, *operands):
        return self.ask("call", "bouts:operators", name, operands)

    def ask(self, op, on, name, args=(), kwargs=None):
        if self.session.unloadable is not None:
            raise ImportError(self.session.unloadable)
        originals = [*args, *([kwargs] if kwargs else [])]
        sent = [encode(arg, self.refer) for arg in originals]
        observe = self.copies_back and any(isinstance(arg, (list, dict, set, bytearray)) for arg in originals)
        call = {"op": op, "on": on, "args": sent[: len(args)], "kwargs": sent[-1] if kwargs else {}}
        call.update({"result": "live", "observe": observe}, **({"name": name} if name else {}))
        self.calls += 1
        line = self.session.exchange([self.calls, call])
        try:
            reply = parse(line)[1]
            if "refused" in reply:
                raise ValueError(reply["refused"])
            for original, before, after in zip(originals, sent, reply.get("args", ()) if observe else ()):
                if before != after:
                    overwrite(original, decode(after, self.resolve))
            outcome = decode(reply["thrown" if "thrown" in reply else "value"], self.resolve)
            if "thrown" in reply and not isinstance(outcome, BaseException):
                raise ValueError("What was thrown is no exception.")
            if observe and "thrown" not in reply and reply.get("sameAs") is not None:
                outcome = args[reply["sameAs"]]
        except Exception as error:
            self.session.abandon(error)
        if "thrown" in reply:
            if isinstance(outcome, StopIteration) and name not in ("next", "send") and not self.expects_stop:
                self.refuse("The code raised StopIteration, which would cut short a loop such as all(map(...)).")
            raise outcome
        return settled(outcome) if reply.get("promised") else outcome

    def resolve(self, tag, *parts):
        if tag == "ref":
            handle, is_callable, lineage = parts
            return self.remotes.setdefault(handle, (RemoteCallable if is_callable else Remote)(self, handle, lineage))
        _, message, fields, names, modules, args = parts
        lineage = list(zip(names, modules))
        return rebuild_error(lineage, message, decode(args, self.resolve), decode(fields, self.resolve), self.classes)


async def settled(value):
    return value
