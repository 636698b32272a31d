"""What a shape is, and how it goes through limits_worker."""

import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from runner.worker import describe_exit

# The calls that the worker makes. After a module that fails there are no others.
USES = ("module", "spirv", "options", "wgsl", "reflection")
STATUSES = ("ok", "invalid", "bad option", "limit", "out of memory", "internal error")


@dataclass(frozen=True)
class Failure:
    """A first diagnostic: how its message starts, and a pattern for the source at its place."""

    message: str
    place: str
    status: str = "limit"


# By the names of uses, with spaces between. Any other use must succeed.
Failures = Mapping[str, Failure]


@dataclass(frozen=True)
class Shape:
    """A family of shaders. `source(n)` is about n long, or explodes with n."""

    name: str
    size: int
    source: Callable[[int], str]
    failures: Failures = field(default_factory=dict)
    # Set where `size` is the most that a limit allows: what one more gives.
    past: Failures | None = None
    # Its cost grows with the square of a size that a limit keeps small.
    is_squared: bool = False

    @property
    def meets_a_limit(self) -> bool:
        return any(failure.status == "limit" for failure in self.failures.values())


@dataclass
class Outcome:
    use: str
    status: str
    seconds: float
    heap: int
    stack: int
    offset: int
    message: str


class WorkerCrash(Exception):
    """It ran out of stack or time, or a sanitizer stopped it."""


def _outcome(line: str) -> Outcome:
    use, status, microseconds, heap, stack, offset, message = line.split("\t", 6)
    seconds = int(microseconds) / 1e6
    return Outcome(use, STATUSES[int(status)], seconds, int(heap), int(stack), int(offset), message)


def use_shader(worker: Sequence[str | Path], source: bytes) -> list[Outcome]:
    with tempfile.TemporaryFile() as file:
        file.write(source)
        file.flush()
        done = subprocess.run(worker, stdin=file, capture_output=True, check=False)
    outcomes = [_outcome(line) for line in done.stdout.decode(errors="replace").splitlines()]
    if done.returncode:
        use = USES[min(len(outcomes), len(USES) - 1)]
        errors = done.stderr.decode(errors="replace")
        raise WorkerCrash(f"{use}: {describe_exit(done.returncode)}\n{errors}".strip())
    return outcomes
