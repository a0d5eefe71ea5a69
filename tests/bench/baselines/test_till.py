import json
from pathlib import Path

import pytest
from till import total


@pytest.mark.parametrize("case", json.loads(Path("cases.json").read_text()))
def test_total(case):
    assert total(case["basket"]) == case["expected"]
