"""What the in-house tools know."""

import json
import os
import subprocess
import sys

TOOLS = os.path.join(os.path.dirname(os.path.abspath(__file__)), "tools")


def run(tool, *args):
    command = [sys.executable, "-S", os.path.join(TOOLS, f"{tool}.py"), *args]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def read_usage(month):
    """Bytes by volume id."""
    usage = {}
    for line in run("meter", "usage", month).stdout.splitlines():
        if line.startswith("{"):
            reading = json.loads(line)
            usage[f"VOL-{reading['volume']:04}"] = int(float(reading["size"].split()[0]) * 2**30)
    return usage


def read_owners():
    """Team handles by volume id."""
    rows = [line.split() for line in run("volumes", "list").stdout.splitlines()[1:]]
    return {row[0]: row[2].lstrip("@") for row in rows}


def read_cost_centres():
    """Cost centres by team handle."""
    rows = [line.split(",") for line in run("teams", "export").stdout.splitlines()[2:]]
    return {row[0]: row[2] for row in rows}
