"""Runs beside a Python submission, and answers calls with values.

The submission can rewrite all of it, so nothing here is trusted and nothing here decides a test.
"""

import _thread
import builtins
import posix
import select
import sys
import time

from bouts_values import decode, encode
from bouts_wire import CHANNEL, module_name, parse, read_lines, send, write_file
lazy from bouts_coroutines import settle
lazy from bouts_traces import describe_error

WORKSPACE = "/workspace"
COROUTINE_FLAG = 0x80

kept = {}
entry_points = set()
reading = _thread.allocate_lock()
main_is_calling = False


def keep(value):
    kept[id(value)] = value
    return ["ref", id(value), callable(value), [kind.__name__ for kind in type(value).__mro__]]


def copy_all(value, is_data):
    return None


def keep_all_but_data(value, is_data):
    return None if is_data and type(value).__name__ not in entry_points else keep(value)


def resolve(tag, handle, *details):
    return kept[handle] if tag == "ref" else Exception(details[0])


def load(key, driver=None, entryPoints=(), **_):
    if driver is not None:
        module = sys.modules[key] = type(sys)(key)
        module.__file__ = f"{WORKSPACE}/{key}"
        exec(compile(driver, key, "exec"), vars(module))
        return module
    if key.startswith("program:"):
        with open(key.removeprefix("program:"), "rb") as file:
            return compile(file.read(), file.name, "exec")
    if not posix.access(f"{WORKSPACE}/{key}", posix.F_OK):
        raise ImportError(f"The workspace has no file {key}.")
    # Last on the path, the file's own folders serve `import sibling` and a `src` layout.
    sys.path += [f"{WORKSPACE}/{key[:end]}" for end, letter in enumerate(key) if letter == "/"]
    __import__(module_name(key))
    module = sys.modules[module_name(key)]
    entry_points.update(entryPoints)
    for name in entryPoints:
        if not hasattr(module, name):
            raise ImportError(f"{key} doesn't define {name}.")
    return module


def obey(message):
    if message["type"] == "write":
        return write_file(message["path"], message["base64"])
    try:
        kept[message["key"]] = load(**message)
        send({"type": "loaded"})
    except BaseException as error:
        send({"type": "loaded", "error": describe_error(error, WORKSPACE)[-4000:]})


def holder_of(call):
    on = call["on"]
    return kept[on] if on in kept else __import__(on.replace(":", "_"))


def perform(call, args, kwargs):
    holder = holder_of(call)
    if call["op"] == "set":
        return setattr(holder, call["name"], args[0])
    target = getattr(holder, call["name"]) if "name" in call else holder
    return target if call["op"] == "get" else target(*args, **kwargs)


def answer(number, call):
    args = [decode(arg, resolve) for arg in call.get("args", ())]
    kwargs = decode(call.get("kwargs", {}), resolve)

    def reply(field, outcome, **extras):
        global main_is_calling
        refer = keep_all_but_data if call.get("result") == "live" else copy_all
        try:
            kept_whole = field == "value" and call.get("result") == "keep"
            fields = {field: keep(outcome) if kept_whole else encode(outcome, refer), **extras}
            if call.get("observe"):
                fields["args"] = [encode(arg, refer) for arg in args + ([kwargs] if kwargs else [])]
                fields["sameAs"] = next((index for index, arg in enumerate(args) if arg is outcome), None)
        except Exception as error:
            fields = {"refused": str(error)}
        if main_is_calling == number:
            main_is_calling = False
        send([number, fields])

    try:
        outcome = perform(call, args, kwargs)
    except BaseException as error:
        return reply("thrown", error)
    if not hasattr(type(outcome), "__await__"):
        return reply("value", outcome)
    settle(outcome, reply)


def is_coroutine_call(call):
    method = getattr(holder_of(call), call.get("name", ""), None) if call["op"] == "call" else None
    return getattr(getattr(method, "__code__", None), "co_flags", 0) & COROUTINE_FLAG


def answer_alongside(number, call):
    """Gives the call a thread, and waits until it runs, so that calls start in the order they were made."""
    if is_coroutine_call(call):
        return answer(number, call)
    started = _thread.allocate_lock()
    started.acquire()
    _thread.start_new_thread(lambda: (started.release(), answer(number, call)), ())
    started.acquire()


def dispatch(messages):
    for message in messages:
        obey(message) if type(message) is dict else answer_alongside(*message)


def stand_by():
    """Takes the calls that arrive while the main thread is held up in an earlier one."""
    while True:
        time.sleep(0.005)
        with reading:
            has_work = select.select([CHANNEL], [], [], 0)[0] and main_is_calling
            lines = read_lines() if has_work else []
        dispatch(map(parse, lines))


def main():
    global main_is_calling
    builtins.exit = builtins.quit = sys.exit
    posix.chdir(WORKSPACE)
    sys.path.insert(0, WORKSPACE)
    sys.argv = [""]
    compile("", "", "exec")  # The first call sets the compiler up, which is better done before the files come.
    send({"type": "ready"})
    _thread.start_new_thread(stand_by, ())
    while True:
        with reading:
            messages = [parse(line) for line in read_lines()]
        if len(messages) == 1 and type(messages[0]) is list:
            main_is_calling = messages[0][0]
            answer(*messages[0])
            main_is_calling = False
        else:
            dispatch(messages)


main()
