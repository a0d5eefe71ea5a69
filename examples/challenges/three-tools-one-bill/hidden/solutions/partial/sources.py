"""What the in-house tools know."""

import csv
import json
import os
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction

TOOLS = os.path.join(os.path.dirname(os.path.abspath(__file__)), "tools")
UNITS = {"B": 1, "MB": 10**6, "GB": 10**9, "MiB": 2**20, "GiB": 2**30, "TiB": 2**40}
NO_READINGS = 3


def lines_of(tool, answer):
    lines = answer.stdout.splitlines()
    if answer.returncode != 0 or any(line.startswith("ERROR:") for line in lines):
        sys.exit(f"{tool} gave no complete answer (exit code {answer.returncode}). {answer.stderr}")
    return lines


def run(tool, *args):
    command = [sys.executable, "-S", os.path.join(TOOLS, f"{tool}.py"), *args]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def read_usage(month):
    """Bytes by volume id."""
    answer = run("meter", "usage", month)
    if answer.returncode == NO_READINGS:
        return {}
    readings = sorted(map(json.loads, lines_of("meter", answer)), key=lambda reading: reading["rev"])
    sizes = {(reading["volume"], reading["pool"]): reading["size"] for reading in readings}
    usage = Counter()
    for (volume, _pool), size in sizes.items():
        amount, unit = size.replace(",", "").split()
        usage[f"VOL-{volume:04X}"] += int(Fraction(amount) * UNITS[unit])
    return usage


def read_owners():
    """Team handles by volume id."""
    owners = {}
    after = []
    while True:
        answer = run("volumes", "list", "--all", *after)
        for line in lines_of("volumes", answer)[1:]:
            volume, _label, owner, _state = line.split("\t")
            owners[volume] = owner.lstrip("@").lower()
        more = re.search(r"--after \S+", answer.stderr)
        if not more:
            return owners
        after = more.group().split()


def read_cost_centres():
    """Cost centres by team handle."""
    lines = lines_of("teams", run("teams", "export", "--all"))
    teams = {team["handle"]: team for team in csv.DictReader(lines[1:])}

    def centre_of(team):
        return teams[team["merged_into"]]["cost_centre"] if team["merged_into"] else team["cost_centre"]

    return {handle: centre_of(team) for handle, team in teams.items()}
