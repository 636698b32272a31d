"""The count that ends each run."""

import json
import re
from dataclasses import astuple, dataclass
from pathlib import Path

from runner.worker import SKIP_STATUS

COUNT = re.compile(r"^(\d+) passed, (\d+) failed(?:, (\d+) skipped)?$", re.M)
DRIVER_COUNT = re.compile(r"^(\d+) unsupported by the driver, (\d+) listed as its faults$", re.M)


@dataclass
class Tally:
    passed: int = 0
    failed: int = 0
    skipped: int = 0  # the machine lacks a tool, which CI counts as a failure
    unsupported: int = 0  # the driver lacks a feature, a format or a limit
    listed: int = 0  # in driver_faults.txt

    def __str__(self) -> str:
        skips = f", {self.skipped} skipped" if self.skipped else ""
        count = f"{self.passed} passed, {self.failed} failed{skips}"
        if not (self.unsupported or self.listed):
            return count
        rest = f"{self.unsupported} unsupported by the driver, {self.listed} listed as its faults"
        return f"{rest}\n{count}"

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(a + b for a, b in zip(astuple(self), astuple(other))))

    def finish(self) -> int:
        """Prints the count and returns the exit status. To run nothing is to fail."""
        print(self)
        if self.failed or self == Tally():
            return 1
        return SKIP_STATUS if self.skipped else 0


def _count_meson_test(result: str, output: str) -> Tally:
    """The cases in one of Meson's tests, where its output says how many it had."""
    if ours := COUNT.search(output):
        tally = Tally(*map(int, ours.groups("0")))
        if drivers := DRIVER_COUNT.search(output):
            tally.unsupported, tally.listed = map(int, drivers.groups())
    elif ran := re.search(r"^Ran (\d+) tests? in ", output, re.M):  # unittest's
        failed = len(re.findall(r"^(?:FAIL|ERROR): ", output, re.M))
        tally = Tally(max(int(ran[1]) - failed, 0), failed)
    else:
        tally = Tally(output.count("[       OK ]"))  # CMocka's
    if result == "OK":
        tally.passed = tally.passed or 1
    elif result == "SKIP":
        tally.skipped = tally.skipped or 1
    else:
        tally.failed = tally.failed or 1
    return tally


def count_meson_run(build: Path) -> Tally:
    lines = (build / "meson-logs/testlog.json").read_text("utf-8").splitlines()
    tests = [json.loads(line) for line in lines]
    outputs = [f"{test.get('stdout', '')}\n{test.get('stderr', '')}" for test in tests]
    return sum(map(_count_meson_test, [test["result"] for test in tests], outputs), Tally())
