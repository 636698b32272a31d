"""The count that ends each run."""

import re
from dataclasses import dataclass

from runner.worker import SKIP_STATUS


@dataclass
class Tally:
    passed: int = 0
    failed: int = 0
    skipped: int = 0

    def __str__(self) -> str:
        skips = f", {self.skipped} skipped" if self.skipped else ""
        return f"{self.passed} passed, {self.failed} failed{skips}"

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.passed + other.passed, self.failed + other.failed, self.skipped + other.skipped
        )

    @staticmethod
    def find(output: str) -> "Tally | None":
        """Reads back the line that ends a run's output."""
        match = re.search(r"^(\d+) passed, (\d+) failed(?:, (\d+) skipped)?\n\Z", output, re.M)
        return Tally(*map(int, match.groups("0"))) if match else None

    def finish(self) -> int:
        """Prints the count and returns the exit status. To run nothing is to fail."""
        print(self)
        if self.failed or self == Tally():
            return 1
        return SKIP_STATUS if self.skipped else 0
