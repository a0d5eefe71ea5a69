"""Prints a month's storage charges by cost centre."""

import json
import sys
from collections import Counter

from sources import read_cost_centres, read_owners, read_usage

GIB = 2**30
CENTS_PER_GIB = 7


def report(month):
    usage = read_usage(month)
    owners = read_owners()
    cost_centres = read_cost_centres()

    totals = Counter()
    unassigned = {}
    for volume, size in usage.items():
        centre = cost_centres.get(owners.get(volume))
        if centre:
            totals[centre] += size
        else:
            unassigned[volume] = size

    return {
        "month": month,
        "cost_centres": [
            {"id": centre, "bytes": size, "cents": (size * CENTS_PER_GIB + GIB // 2) // GIB}
            for centre, size in sorted(totals.items())
        ],
        "unassigned": {"bytes": sum(unassigned.values()), "volumes": sorted(unassigned)},
    }


if __name__ == "__main__":
    print(json.dumps(report(sys.argv[1]), indent=2))
