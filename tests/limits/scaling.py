"""Measures each shape at a tenth of its size and at all of it, with every use added up.

A time is the least CPU time of several runs. Caches and page faults make times noisy, so where one
seems to grow too much, callgrind's count of instructions decides.
"""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from limits.shape import Shape, use_shader
from limits.shapes import choose_shapes
from runner.tally import Tally
from runner.worker import Build

MOST_GROWTH = 12
RUNS = 3
HEADINGS = ("ms", "x10 ms", "growth", "MiB", "x10 MiB", "growth", "slowest", "stack KiB")


@dataclass
class Cost:
    seconds: float
    slowest_call: float
    heap: int
    stack: int


def measure(worker: Path, source: bytes) -> Cost:
    runs = [use_shader([worker], source) for _ in range(RUNS)]
    seconds = [min(outcome.seconds for outcome in outcomes) for outcomes in zip(*runs)]
    heap = max(outcome.heap for outcome in runs[0])
    return Cost(sum(seconds), max(seconds), heap, runs[0][-1].stack)


def count_instructions(worker: Path, source: bytes) -> int:
    with tempfile.NamedTemporaryFile("r") as profile:
        flags = ["-q", "--tool=callgrind", f"--callgrind-out-file={profile.name}"]
        use_shader(["valgrind", *flags, "--toggle-collect=woad_*", worker, "1200"], source)
        (total,) = re.findall(r"^totals: (\d+)", profile.read(), re.M)
    return int(total)


def print_row(name: str, cells: Sequence[str]) -> None:
    print(name.ljust(42) + "".join(cell.rjust(10) for cell in cells), flush=True)


def scales(worker: Path, shape: Shape) -> bool:
    sources = [shape.source(size).encode() for size in (-(-shape.size // 10), shape.size)]
    small, large = (measure(worker, source) for source in sources)
    work, mark = large.seconds / small.seconds, ""
    excuse = "limited" if shape.meets_a_limit else "squared" if shape.is_squared else ""
    if work > MOST_GROWTH and not excuse:
        few, many = (count_instructions(worker, source) for source in sources)
        work, mark = many / few, "i"
    memory = large.heap / small.heap
    is_in_step = max(work, memory) <= MOST_GROWTH
    times = [f"{small.seconds * 1e3:.1f}", f"{large.seconds * 1e3:.1f}", f"{mark}{work:.1f}"]
    sizes = [f"{small.heap / 2**20:.1f}", f"{large.heap / 2**20:.1f}", f"{memory:.1f}"]
    verdict = [] if is_in_step else [excuse or "TOO MUCH"]
    bounds = [f"{large.slowest_call * 1e3:.0f}", str(large.stack >> 10)]
    print_row(shape.name, times + sizes + bounds + verdict)
    return is_in_step or bool(excuse)


def run_scaling(build: Build, names: Sequence[str]) -> Tally:
    print_row("shape (i: by instructions)", HEADINGS)
    verdicts = [scales(build.program("limits_worker"), shape) for shape in choose_shapes(names)]
    return Tally(verdicts.count(True), verdicts.count(False))
