"""Checks JSON against docs/reflection.schema.json, with just the keywords which that uses.

It is stricter than the schema in one way: a field that the schema does not list is a fault.
"""

import json
from collections.abc import Callable, Iterator
from typing import Any

from command.support import ROOT

SCHEMA = json.loads((ROOT / "docs/reflection.schema.json").read_text())

TYPES: dict[type, set[str]] = {
    dict: {"object"},
    list: {"array"},
    str: {"string"},
    bool: {"boolean"},
    int: {"integer", "number"},
    float: {"number"},
    type(None): {"null"},
}

# Each takes a value and the keyword's argument.
RULES: dict[str, Callable[[Any, Any], Any]] = {
    "type": lambda v, a: bool(TYPES[type(v)] & set(a if isinstance(a, list) else [a])),
    "const": lambda v, a: v == a,
    "enum": lambda v, a: v in a,
    "minimum": lambda v, a: v is None or v >= a,
    "minItems": lambda v, a: len(v) >= a,
    "maxItems": lambda v, a: len(v) <= a,
    "required": lambda v, a: set(a) <= set(v),
    "properties": lambda v, a: set(v) <= set(a),
}
NOT_RULES = {"$schema", "$defs", "$ref", "title", "description", "items"}


def faults(value: Any, schema: Any = SCHEMA, path: str = "") -> Iterator[str]:
    if "$ref" in schema:
        schema = SCHEMA["$defs"][schema["$ref"].removeprefix("#/$defs/")]
    for keyword, argument in schema.items():
        if keyword not in NOT_RULES and not RULES[keyword](value, argument):
            yield f"{path} breaks '{keyword}'"
            return
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from faults(item, schema["items"], f"{path}/{index}")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from faults(item, schema["properties"][key], f"{path}/{key}")
