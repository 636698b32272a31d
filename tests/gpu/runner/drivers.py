"""The drivers that the tests run on, and the count of a run on one. drivers.c finds them."""

import os
from collections import Counter
from pathlib import Path

from gpu.runner.job import Outcome
from runner.tally import Tally

DRIVERS = ("lavapipe", "conda-lavapipe", "swiftshader")
FAULT_LIST = Path(__file__).parents[1] / "driver_faults.txt"


def chosen_driver() -> str:
    """A device that is chosen by its own name has nothing listed."""
    return os.environ.get("WOAD_DEVICE") or os.environ.get("WOAD_DRIVER") or DRIVERS[0]


def _read_fault_list(wanted: str) -> set[str]:
    lines = FAULT_LIST.read_text("utf-8").splitlines()
    entries = [line.split(" ", 1) for line in lines if line and not line.startswith("#")]
    return {case for driver, case in entries if driver == wanted}


class Count:
    """Sorts outcomes into a tally."""

    def __init__(self, driver: str) -> None:
        self.driver = driver
        self.listed = _read_fault_list(driver)
        self.tally = Tally()
        self.lacks: Counter[str] = Counter()

    def add(self, case: str, outcome: Outcome) -> str:
        """Returns why the case counts as a failure, or ""."""
        is_listed = case in self.listed
        if is_listed and outcome.is_on_device and outcome.fault:
            self.tally.listed += 1
        elif outcome.fault or is_listed:
            self.tally.failed += 1
            return outcome.fault or f"it does not fail, but {FAULT_LIST.name} lists it"
        elif outcome.lack:
            self.tally.unsupported += 1
            self.lacks[outcome.lack] += 1
        else:
            self.tally.passed += 1
        return ""

    def print_lacks(self) -> None:
        for lack, count in self.lacks.most_common():
            print(f"UNSUPPORTED {count} cases: {self.driver} lacks {lack}")
