"""What the in-house tools know."""

import json
import os
import subprocess
import sys

TOOLS = os.path.join(os.path.dirname(os.path.abspath(__file__)), "tools")
UNITS = {"B": 1, "MB": 10**6, "GB": 10**9, "MiB": 2**20, "GiB": 2**30, "TiB": 2**40}


def run(tool, *args):
    command = [sys.executable, "-S", os.path.join(TOOLS, f"{tool}.py"), *args]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def read_usage(month):
    """Bytes by volume id."""
    usage = {}
    for line in run("meter", "usage", month).stdout.splitlines():
        if line.startswith("{"):
            reading = json.loads(line)
            amount, unit = reading["size"].split()
            usage[f"VOL-{reading['volume']:04}"] = int(float(amount) * UNITS[unit])
    return usage


def read_owners():
    """Team handles by volume id."""
    answer = run("volumes", "list")
    lines = answer.stdout.splitlines()[1:]
    while answer.stderr.startswith("volumes: more"):
        answer = run("volumes", "list", "--after", answer.stderr.split()[-1])
        lines += answer.stdout.splitlines()[1:]
    return {row[0]: row[2].lstrip("@") for row in map(str.split, lines)}


def read_cost_centres():
    """Cost centres by team handle."""
    rows = [line.split(",") for line in run("teams", "export").stdout.splitlines()[2:]]
    return {row[0]: row[2] for row in rows}
