"""Passes each model's example through its generated class and back."""

import os

import httpx
from bouts_client import models

document = httpx.get(f"{os.environ['BOUTS_URL']}/api/v1/openapi.json").json()
count = 0
for name, schema in document["components"]["schemas"].items():
    for example in schema.get("examples", []) if schema["type"] == "object" else []:
        model = getattr(models, name)
        read = model.from_dict(example)
        assert model.from_dict(read.to_dict()) == read, name
        assert read.to_dict().keys() >= example.keys(), name
        count += 1
assert count > 0
