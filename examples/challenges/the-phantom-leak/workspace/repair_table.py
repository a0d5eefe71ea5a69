"""Usage: python3 repair_table.py FOLDER

Reads FOLDER/site/ and FOLDER/readings.jsonl, and prints the repaired table, one row a line.
"""

import json
import sys
from pathlib import Path

from metering.api import repair


def main(folder):
    site = {path.name: path.read_text(encoding="utf-8") for path in (folder / "site").iterdir()}
    lines = (folder / "readings.jsonl").read_text(encoding="utf-8").splitlines()
    for row in repair(site, [json.loads(line) for line in lines]):
        print(json.dumps(row))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
