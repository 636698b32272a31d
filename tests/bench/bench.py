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
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from bench import record

ROOT = Path(__file__).resolve().parents[2]
CORPUS = Path(os.environ.get("WOAD_CORPUS", ROOT.parent / "shared/corpus")).resolve()
ALLOWED_RISE = 1.03
PHASES = ["lex and parse", "resolve", "stages, aliasing, uniformity", "transforms", "write SPIR-V"]
# Near enough to WGSL's tokens to compare one set of files with another. Comments match nothing.
TOKEN = re.compile(
    r"//.*|/\*(?s:.*?)\*/|(\d[\w.]*(?:(?<=[eEpP])[+-]\w+)?|\w+|[-+*/%&|^<>=!]=|&&|\|\||->|\S)"
)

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
    table = CORPUS.parent / "benchmark.tsv"
    if not table.exists():
        sys.exit(f"there is no {table}: set WOAD_CORPUS to the corpora beside it, or name files")
    rows = []
    for line in csv.DictReader(table.read_text("utf-8").splitlines(), delimiter="\t"):
        name = line.pop("file")
        rows.append(Row(name, CORPUS / "real" / name, {k: float(v) for k, v in line.items()}))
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


def run_callgrind(worker: Path, paths: Sequence[Path], profile: Path, *flags: str) -> None:
    flags += ("-q", "--tool=callgrind", "--toggle-collect=compile_once")
    output_of(["valgrind", *flags, f"--callgrind-out-file={profile}", worker, "count", *paths])


def count_instructions(worker: Path, paths: Sequence[Path]) -> list[int]:
    """For each file, all in one process."""
    with tempfile.TemporaryDirectory() as folder:
        run_callgrind(worker, paths, Path(folder, "part"), "--dump-after=compile_once")
        parts = [Path(folder, f"part.{i + 1}").read_text("utf-8") for i in range(len(paths))]
    return [int(re.findall(r"^totals: (\d+)", part, re.M)[0]) for part in parts]


def count_first_compiles(worker: Path, rows: Sequence[Row]) -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for row, (count,) in zip(
            rows, pool.map(lambda r: count_instructions(worker, [r.path]), rows)
        ):
            row.figures["instructions"] = count


def measure_time(worker: Path, row: Row, peer: str | None) -> None:
    values = map(float, output_of([worker, "time", row.path]).split())
    row.figures.update(zip(("microseconds", "spirv_bytes", "heap_bytes"), values, strict=True))
    if peer:
        if not (answer := output_of([*shlex.split(peer), row.path]).split()):
            sys.exit(f"the peer rejects {row.name}")
        row.figures["peer_microseconds"] = float(answer[-1])


def file_table(rows: Sequence[Row]) -> list[list[str]]:
    columns = [["file", *(row.name for row in rows), "geometric mean"]]
    for heading, places, value in COLUMNS:
        try:
            values = [value(row.figures) for row in rows]
        except KeyError:
            continue
        columns.append([heading, *(f"{v:,.{places}f}" for v in [*values, geometric_mean(values)])])
    return [list(line) for line in zip(*columns)]


def print_table(table: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*table)]
    for name, *cells in table:
        print(name.ljust(widths[0]), *(c.rjust(w + 1) for c, w in zip(cells, widths[1:])))
    print()


def phase_table(build: Path, rows: Sequence[Row]) -> list[list[str]]:
    runs = [output_of([build / "tests/phase_worker", row.path]).split() for row in rows]
    means = [geometric_mean(map(float, times)) for times in zip(*runs)]
    lines = [[name, f"{t:.1f}", f"{t / sum(means):.0%}"] for name, t in zip(PHASES, means)]
    return [["phase", "time us", "share"], *lines]


def token_table(worker: Path, rows: Sequence[Row]) -> list[list[str]]:
    paths = sorted(CORPUS.glob("real/*/*.wgsl"))
    tokens = {p: sum(map(bool, TOKEN.findall(p.read_text("utf-8")))) for p in paths}
    counts = dict(zip(paths, count_instructions(worker, paths)))
    table = [["files", "count", "each token, geometric mean", "each token, in all"]]
    for name, files in ("benchmark", [row.path for row in rows]), ("real corpus", paths):
        mean = geometric_mean(counts[p] / tokens[p] for p in files)
        total = sum(counts[p] for p in files) / sum(tokens[p] for p in files)
        table.append([name, str(len(files)), f"{mean:.0f}", f"{total:.0f}"])
    return table


def time_batch(command: Path, inputs: Sequence[Path], jobs: int, folder: Path) -> float:
    with tempfile.TemporaryDirectory(dir=folder) as outputs:
        began = time.perf_counter()
        output_of([command, f"-j{jobs}", "-o", f"{outputs}/", *inputs])
        return (time.perf_counter() - began) * 1000


def jobs_table(build: Path) -> list[list[str]]:
    table = [["outputs go to", "-j 1, ms", "-j 2, ms", "ratio"]]
    with tempfile.TemporaryDirectory() as links:
        # Projects use the same file names, and a batch has one output folder.
        for path in CORPUS.glob("real/*/*.wgsl"):
            Path(links, f"{path.parent.name}-{path.name}").symlink_to(path)
        inputs = sorted(Path(links).iterdir())
        for name, folder in ("memory", Path("/dev/shm")), ("the disk", build):
            runs = [
                [time_batch(build / "woad", inputs, j, folder) for j in (1, 2)] for _ in range(15)
            ]
            one, two = (min(run[i] for run in runs) for i in (0, 1))
            table.append([name, f"{one:.0f}", f"{two:.0f}", f"{one / two:.2f}"])
    return table


def record_figures(build: Path, worker: Path, rows: Sequence[Row]) -> None:
    record.write_table("files", file_table(rows))
    others = {
        "phases": phase_table(build, rows),
        "jobs": jobs_table(build),
        "tokens": token_table(worker, rows),
    }
    for name, table in others.items():
        print_table(table)
        record.write_table(name, table)
    columns = {"woad": "instructions", "naga": "naga_instructions", "Tint": "tint_instructions"}
    record.draw_chart(
        {
            row.name: {k: row.figures[v] / row.figures["source_bytes"] for k, v in columns.items()}
            for row in rows
        }
    )


def check_against_record(rows: Sequence[Row]) -> None:
    rise = geometric_mean(r.figures["instructions"] for r in rows) / record.recorded_mean(
        "instructions"
    )
    print(f"The instruction count is {rise - 1:+.1%} from the one in docs/performance.md")
    if rise > ALLOWED_RISE:
        sys.exit(f"That is more than {ALLOWED_RISE - 1:.0%}: win it back, or use --record")


def print_profile(worker: Path, row: Row) -> None:
    profile = worker.with_name("callgrind.out")
    run_callgrind(worker, [row.path], profile)
    print(output_of(["callgrind_annotate", "--auto=no", "--threshold=95", profile]))
    print(f"For more, run callgrind_annotate [--inclusive=yes] {profile}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="a path, or part of a name in benchmark.tsv")
    add("--build", type=Path, required=True, help=argparse.SUPPRESS)
    add("--peer", metavar="COMMAND", help="given a file, it prints 'FILE<tab>microseconds'")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--profile", action="store_true", help="print the instructions of each function")
    add("--record", action="store_true", help="measure more, and rewrite docs/performance.md")
    add("--check", action="store_true", help="fail if instructions rose past the recorded count")
    args = parser.parse_args()
    if args.files and (args.record or args.check):
        parser.error("the recorded figures are those of the whole benchmark")
    worker = args.build / "tests/bench_worker"
    rows = choose_rows(args.files)
    if args.profile:
        for row in rows:
            print_profile(worker, row)
        return
    for row in [] if args.check else rows:
        measure_time(worker, row, args.peer)
    count_first_compiles(worker, rows)
    print_table(file_table(rows))
    if args.record:
        record_figures(args.build, worker, rows)
    if args.check:
        check_against_record(rows)


if __name__ == "__main__":
    main()
