"""The module that a suite sees: the reference's names, with each entry point forwarded to the submission.

Comparing happens here. An object from the sandbox is sent an operand only through a method that the reference's own
classes have, so a fake can't be asked whether it equals, contains or is close to the expected value.
"""

import importlib
import sys

from bouts_values import decode, encode
from bouts_wire import module_name, parse

WITHOUT_EXPECTED_VALUE = "len iter next bool str repr int float index neg pos abs invert reversed getitem".split()
ARITHMETIC = "add sub mul truediv floordiv mod pow matmul and or xor lshift rshift".split()
IF_THE_REFERENCE_HAS_IT = [*ARITHMETIC, "setitem", "delitem", "lt", "le", "gt", "ge"]
# With a plain operand, these are how a result is compared with what is expected.
BETWEEN_REMOTES_ONLY = ("sub", "lt", "le", "gt", "ge")


class Remote:
    """An object in the submission's sandbox."""

    def __init__(self, stand_in, handle, is_callable, lineage):
        vars(self).update(_stand_in=stand_in, _handle=handle, _is_callable=is_callable, _lineage=lineage)

    def __getattr__(self, name):
        if name.startswith("__") and name not in ("__name__", "__doc__"):
            raise AttributeError(name)
        value = self._stand_in.ask("get", self._handle, name)
        if isinstance(value, Remote) and value._is_callable and name not in self._stand_in.methods:
            raise AttributeError(f"The reference has no method {name}.")
        return value

    def __setattr__(self, name, value):
        self._stand_in.ask("set", self._handle, name, [value])

    def __call__(self, *args, **kwargs):
        return self._stand_in.ask("call", self._handle, None, args, kwargs)

    def __eq__(self, other):
        operate = self._stand_in.operate
        if not isinstance(other, Remote):
            return operate("contents", self) == [other]
        return self is other or (operate("eq", self, other) is True and operate("state", self) == operate("state", other))

    def __hash__(self):
        return 0

    def __contains__(self, item):
        if "__contains__" in self._stand_in.methods and self._stand_in.classes.keys() & set(self._lineage):
            return self._stand_in.operate("contains", self, item)
        return any(item == member for member in self)

    def __enter__(self):
        return self._stand_in.ask("call", self._handle, "__enter__")

    def __exit__(self, kind, error, trace):
        """It may tidy up, but not swallow the suite's failure."""
        error = error and Exception(kind.__name__)
        self._stand_in.ask("call", self._handle, "__exit__", [error, error, None])


def forward(operator, is_reflected=False):
    dunder = f"__{'r' * is_reflected}{operator}__"

    def method(self, *operands):
        if operator not in WITHOUT_EXPECTED_VALUE:
            is_comparison = operator in BETWEEN_REMOTES_ONLY and not isinstance(operands[0], Remote)
            if is_comparison or dunder not in self._stand_in.methods:
                raise TypeError(f"{dunder} is not forwarded to this object of the submission's.")
        name = f"{operator}_" if operator in ("and", "or") else operator
        return self._stand_in.operate(name, *((*operands, self) if is_reflected else (self, *operands)))

    setattr(Remote, dunder, method)


for operator in WITHOUT_EXPECTED_VALUE + IF_THE_REFERENCE_HAS_IT:
    forward(operator)
for operator in ARITHMETIC:
    forward(operator, is_reflected=True)


class EntryPoint(Remote):
    """A function or a class of the submission's, found by name whenever it is used."""

    def __init__(self, stand_in, name):
        vars(self).update(_stand_in=stand_in, _name=name, _is_callable=True, _lineage=[], __name__=name)

    @property
    def _handle(self):
        return self._stand_in.ask("get", self._stand_in.key, self._name)._handle

    def __call__(self, *args, **kwargs):
        return self._stand_in.ask("call", self._stand_in.key, self._name, args, kwargs)

    def __instancecheck__(self, value):
        return isinstance(value, Remote) and self._name in value._lineage


def refer(value, is_data):
    if isinstance(value, Remote):
        return ["ref", value._handle]
    if not is_data and not hasattr(value, "__next__"):
        raise TypeError(f"A {type(value).__name__} can't be sent to the submission. Make its class an entry point.")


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


class StandIn:
    def __init__(self, key, entry_points, reference_folder, session):
        self.key, self.entry_points, self.session = key, entry_points, session
        self.reference = importlib.import_module(module_name(key))
        self.modules = [m for m in sys.modules.values() if str(getattr(m, "__file__", "")).startswith(reference_folder)]
        self.classes = {
            name: value
            for module in self.modules
            for name, value in vars(module).items()
            if isinstance(value, type) and value.__module__ == module.__name__
        }
        self.methods = {name for kind in self.classes.values() for name in dir(kind)}
        self.remotes = {}
        self.calls = 0

    def install(self):
        """Takes the reference's place among the modules, and gives the names that a suite has in scope."""
        module = type(sys)(self.reference.__name__)
        vars(module).update(vars(self.reference))
        swaps = {id(self.reference): module}
        for name in self.entry_points:
            original = getattr(self.reference, name)
            if not callable(original):
                raise TypeError(f"The entry point {name} is neither a function nor a class.")
            if not (isinstance(original, type) and issubclass(original, BaseException)):
                vars(module)[name] = swaps[id(original)] = EntryPoint(self, name)
        for holder in [module, *(m for m in self.modules if hasattr(m, "__path__") and m is not self.reference)]:
            vars(holder).update({name: swaps[id(value)] for name, value in vars(holder).items() if id(value) in swaps})
        sys.modules[module.__name__] = module
        sys.modules.setdefault(module.__name__.rpartition(".")[2], module)
        return {name: value for name, value in vars(module).items() if not name.startswith("__")}

    def operate(self, name, *operands):
        return self.ask("call", "bouts:operators", name, operands)

    def ask(self, op, on, name, args=(), kwargs=None):
        if self.session.unloadable is not None:
            raise ImportError(self.session.unloadable)
        originals = [*args, *([kwargs] if kwargs else [])]
        sent = [encode(arg, refer) for arg in originals]
        observe = any(isinstance(arg, (list, dict, set, bytearray)) for arg in originals)
        call = {"op": op, "on": on, "args": sent[: len(args)], "kwargs": sent[-1] if kwargs else {}}
        call.update({"result": "live", "observe": observe}, **({"name": name} if name else {}))
        self.calls += 1
        line = self.session.exchange([self.calls, call])
        try:
            reply = parse(line)[1]
            if "refused" in reply:
                raise ValueError(reply["refused"])
            for original, before, after in zip(originals, sent, reply.get("args", ())):
                if before != after:
                    overwrite(original, decode(after, self.resolve))
            outcome = decode(reply["thrown" if "thrown" in reply else "value"], self.resolve)
            if "thrown" in reply and not isinstance(outcome, BaseException):
                raise ValueError("What was thrown is no exception.")
            if "thrown" not in reply and reply.get("sameAs") is not None:
                outcome = args[reply["sameAs"]]
        except Exception as error:
            self.session.abandon(error)
        if "thrown" in reply:
            raise outcome
        return settled(outcome) if reply.get("promised") else outcome

    def resolve(self, tag, *parts):
        return self.remotes.setdefault(parts[0], Remote(self, *parts)) if tag == "ref" else self.rebuild_error(*parts)

    def error_class(self, name, module):
        """Never one by which a test framework skips or stops."""
        kind = self.classes.get(name) or vars(sys.modules.get(module, sys)).get(name)
        is_error = isinstance(kind, type) and issubclass(kind, (Exception, SystemExit))
        return kind if is_error and not any(base.__module__.startswith("unittest") for base in kind.__mro__) else None

    def rebuild_error(self, name, message, fields, names, modules, args):
        base = next(filter(None, map(self.error_class, names, modules)), Exception)
        kind = base if base.__name__ == name else type(name, (base,), {})
        error = kind.__new__(kind)
        error.args = decode(args, self.resolve)
        vars(error).update({key: value for key, value in decode(fields, self.resolve).items() if key[:2] != "__"})
        if isinstance(error, SystemExit):
            error.code = error.args[0] if error.args else None
        return error


async def settled(value):
    return value
