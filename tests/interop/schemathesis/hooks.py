"""Puts real values into most requests, so that they get past 404 and reach the rules."""

import copy
import itertools
import json
import os
import random
from collections.abc import Mapping

import schemathesis

# Values by field name: under "*" for every operation, and under its id for one.
REAL = json.loads(os.environ["REAL_VALUES"])
SHARE_OF_REAL = 0.8

dice = random.Random(0)
numbers = itertools.count(1)


def make_real(part, real):
    if isinstance(part, list):
        for item in part:
            make_real(item, real)
    elif isinstance(part, Mapping):
        number = next(numbers)
        unique = {"Idempotency-Key": str(number), "path": f"src/{number}.js"}
        values = unique | real
        for name, value in list(part.items()):
            if name in values and dice.random() < SHARE_OF_REAL:
                part[name] = copy.deepcopy(values[name])
            elif name == "iteration_number" and isinstance(value, int) and value > 0:
                # Always, since one high number would shut out all later iterations.
                part[name] = number
            else:
                make_real(value, real)


@schemathesis.hook
def before_call(context, case, kwargs):
    real = REAL["*"] | REAL.get(case.operation.definition.raw["operationId"], {})
    make_real([case.path_parameters, case.query, case.headers, case.body], real)
