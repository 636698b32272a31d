"""Finds the cases of the corpora. The README in each corpus has its format."""

import gzip
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Case:
    part: str  # its file or folder, such as "validation/parse" or "real/vello"
    id: str
    fields: dict[str, Any]

    @property
    def source(self) -> str:
        return str(self.fields["wgsl"])


@dataclass
class Selection:
    root: Path
    parts: Sequence[str]  # each a part's name, or the start of one
    pattern: str  # for ids
    stride: int

    def read(self) -> Iterator[list[Case]]:
        """The chosen cases of each part in turn, which bounds the memory in use."""
        paths = [*self.root.glob("real/*/"), *self.root.glob("*/*.jsonl.gz")]
        names = {
            path.relative_to(self.root).as_posix().removesuffix(".jsonl.gz"): path
            for path in paths
            if path.is_dir() or path.suffix == ".gz"
        }
        for wanted in self.parts:
            chosen = sorted(name for name in names if name.startswith(wanted))
            if not chosen:
                raise SystemExit(f"{self.root} has no corpus '{wanted}'")
            for name in chosen:
                cases = [c for c in _read(name, names[name]) if re.search(self.pattern, c.id)]
                yield cases[:: self.stride]


def _read(part: str, path: Path) -> Iterator[Case]:
    if path.is_dir():
        for file in sorted(path.glob("*.wgsl")):
            fields = {"wgsl": file.read_bytes().decode(), "expect": "valid"}
            yield Case(part, f"{path.name}/{file.name}", fields)
        return
    for line in gzip.decompress(path.read_bytes()).splitlines():
        fields = json.loads(line)
        yield Case(part, fields["id"], fields)
