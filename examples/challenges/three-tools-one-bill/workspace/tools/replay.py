"""Answers a command as production answered it when the session was recorded."""

import json
import os
import sys


def load_recording():
    if "TOOLS_RECORDING" in os.environ:
        return json.loads(os.environ["TOOLS_RECORDING"])
    with open(os.path.join(os.path.dirname(__file__), "recording.json"), encoding="utf-8") as file:
        return json.load(file)


def replay(tool, usage):
    args = [part for arg in sys.argv[1:] for part in arg.split("=", 1)]
    if "--help" in args:
        print(usage.strip())
        return
    for command, (out, err, code) in load_recording().items():
        if sorted(command.split()) == sorted([tool, *args]):
            sys.stdout.write(out)
            sys.stderr.write(err)
            sys.exit(code)
    sys.stderr.write(f"{tool}: can't answer that; try --help\n")
    sys.exit(64)
