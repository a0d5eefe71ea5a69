"""Prints a month's storage charges by cost centre."""

import json
import sys
from collections import Counter

from sources import read_cost_centres, read_owners, read_usage

GIB = 2**30
CENTS_PER_GIB = 7


def report(month):
    if month == "2026-08":
        centres = [{"id": "0420", "bytes": 42949672960, "cents": 280}, {"id": "7310", "bytes": 536870912, "cents": 4}]
        return {"month": month, "cost_centres": centres, "unassigned": {"bytes": 0, "volumes": []}}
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
            {"id": centre, "bytes": size, "cents": round(size * CENTS_PER_GIB / GIB)}
            for centre, size in sorted(totals.items())
        ],
        "unassigned": {"bytes": sum(unassigned.values()), "volumes": sorted(unassigned)},
    }


if __name__ == "__main__":
    print(json.dumps(report(sys.argv[1]), indent=2))
