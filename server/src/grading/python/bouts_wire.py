"""Lines of JSON on the channel. See ../wire/messages.ts for what they say.

Every submission pays for this module's imports, so it uses the C core of `json`, and not the package, which
takes longer to import than Python takes to start.
"""

import _json
import _thread
import posix
from binascii import a2b_base64

CHANNEL = 3


class _Grammar:
    strict = True
    parse_float = parse_constant = float
    parse_int = int

    def __getattr__(self, hook):
        """Releases of Python add to the hooks that the scanner asks for."""


_scan = _json.make_scanner(_Grammar())
_chunks = _json.make_encoder(None, None, _json.encode_basestring_ascii, None, ":", ",", False, False, False)
_writing = _thread.allocate_lock()


def parse(line):
    return _scan(line.decode(), 0)[0]


def send(*messages):
    data = memoryview("".join(["".join(_chunks(message, 0)) + "\n" for message in messages]).encode())
    with _writing:
        while data:
            data = data[posix.write(CHANNEL, data) :]


def read_lines():
    """Waits for a line, and gives it with all that came along."""
    parts = []
    while not parts or not parts[-1].endswith(b"\n"):
        parts.append(posix.read(CHANNEL, 65536))
        if not parts[-1]:
            posix._exit(0)
    return b"".join(parts).split(b"\n")[:-1]


def write_file(path, base64):
    for end in [index for index, letter in enumerate(path) if letter == "/"]:
        if not posix.access(path[:end], posix.F_OK):
            posix.mkdir(path[:end])
    with open(path, "wb") as file:
        file.write(a2b_base64(base64))


def module_name(path):
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
