#!/usr/bin/env python3
"""Measures one compile of each file, from source text to SPIR-V words, with default options.

Instructions are callgrind's count from woad_module_create to the last destroy, on the first compile
in a process. The time is the best of many compiles.
"""

import argparse
import csv
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

ROOT = Path(__file__).resolve().parents[2]

# The columns of benchmark.tsv where a file is in it, and what is measured here.
Figures = dict[str, float]


@dataclass
class Row:
    name: str
    path: Path
    figures: Figures


# A heading, decimal places, and the value. One that lacks a figure for some file is left out.
COLUMNS: list[tuple[str, int, Callable[[Figures], float]]] = [
    ("bytes", 0, lambda f: f["source_bytes"]),
    ("instructions", 0, lambda f: f["instructions"]),
    ("each byte", 1, lambda f: f["instructions"] / f["source_bytes"]),
    ("Tint/woad", 1, lambda f: f["tint_instructions"] / f["instructions"]),
    ("naga/woad", 1, lambda f: f["naga_instructions"] / f["instructions"]),
    ("time us", 1, lambda f: f["microseconds"]),
    ("peer us", 1, lambda f: f["peer_microseconds"]),
    ("peer/woad", 1, lambda f: f["peer_microseconds"] / f["microseconds"]),
    ("SPIR-V", 0, lambda f: f["spirv_bytes"]),
    ("/Tint", 2, lambda f: f["spirv_bytes"] / f["tint_spirv_bytes"]),
    ("/naga", 2, lambda f: f["spirv_bytes"] / f["naga_spirv_bytes"]),
    ("heap KiB", 0, lambda f: f["heap_bytes"] / 1024),
]


def output_of(command: Sequence[str | Path]) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{shlex.join(map(str, command))} failed\n{done.stderr}")
    return done.stdout


def read_benchmark() -> list[Row]:
    corpus = Path(os.environ.get("WOAD_CORPUS", ROOT.parent / "shared/corpus")).resolve()
    table = corpus.parent / "benchmark.tsv"
    if not table.exists():
        sys.exit(f"there is no {table}: set WOAD_CORPUS to the corpora beside it, or name files")
    rows = []
    for record in csv.DictReader(table.read_text("utf-8").splitlines(), delimiter="\t"):
        name = record.pop("file")
        rows.append(Row(name, corpus / "real" / name, {k: float(v) for k, v in record.items()}))
    return rows


def choose_rows(names: Sequence[str]) -> list[Row]:
    rows = []
    for name in names or [""]:
        if (path := Path(name)).is_file():
            rows.append(Row(name, path, {"source_bytes": path.stat().st_size}))
        elif matches := [row for row in read_benchmark() if name in row.name]:
            rows += matches
        else:
            sys.exit(f"'{name}' is not a file, nor part of a name in benchmark.tsv")
    return rows


def run_callgrind(worker: Path, row: Row, profile: Path) -> None:
    flags = ["-q", "--tool=callgrind", "--toggle-collect=compile_once"]
    output_of(["valgrind", *flags, f"--callgrind-out-file={profile}", worker, "count", row.path])


def count_instructions(worker: Path, row: Row) -> None:
    with tempfile.NamedTemporaryFile("r") as profile:
        run_callgrind(worker, row, Path(profile.name))
        (total,) = re.findall(r"^totals: (\d+)", Path(profile.name).read_text("utf-8"), re.M)
    row.figures["instructions"] = int(total)


def measure_time(worker: Path, row: Row, peer: str | None) -> None:
    values = map(float, output_of([worker, "time", row.path]).split())
    row.figures.update(zip(("microseconds", "spirv_bytes", "heap_bytes"), values, strict=True))
    if peer:
        if not (answer := output_of([*shlex.split(peer), row.path]).split()):
            sys.exit(f"the peer rejects {row.name}")
        row.figures["peer_microseconds"] = float(answer[-1])


def print_table(rows: Sequence[Row]) -> None:
    names = ["file", *(row.name for row in rows), "geometric mean"]
    lines = [name.ljust(max(map(len, names))) for name in names]
    for heading, places, value in COLUMNS:
        try:
            values = [value(row.figures) for row in rows]
        except KeyError:
            continue
        cells = [heading, *(f"{v:,.{places}f}" for v in [*values, geometric_mean(values)])]
        lines = [line + cell.rjust(max(map(len, cells)) + 2) for line, cell in zip(lines, cells)]
    print("\n".join(lines))


def print_profile(worker: Path, row: Row) -> None:
    profile = worker.with_name("callgrind.out")
    run_callgrind(worker, row, profile)
    print(output_of(["callgrind_annotate", "--auto=no", "--threshold=95", profile]))
    print(f"For more, run callgrind_annotate [--inclusive=yes] {profile}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="a path, or part of a name in benchmark.tsv")
    add("--worker", type=Path, required=True, help=argparse.SUPPRESS)
    add("--peer", metavar="COMMAND", help="given a file, it prints 'FILE<tab>microseconds'")
    add("--profile", action="store_true", help="print the instructions of each function")
    args = parser.parse_args()
    rows = choose_rows(args.files)
    if args.profile:
        for row in rows:
            print_profile(args.worker, row)
        return
    for row in rows:
        measure_time(args.worker, row, args.peer)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda row: count_instructions(args.worker, row), rows))
    print_table(rows)


if __name__ == "__main__":
    main()
