"""Runs everything that computes values on each driver, by default and with --device any."""

import os
from dataclasses import astuple, replace
from pathlib import Path

from bench.bench import print_table
from corpus.compiling import Settings, device_options
from corpus.reading import Selection
from corpus.running import Reporting, run_corpus
from gpu.runner.drivers import DRIVERS, FAULT_LIST
from runner.cases import Mode, run_cases
from runner.tally import Tally
from runner.worker import Build, Unavailable

REPORTING = Reporting(by_fault=False, groups=30, examples=1, shows_source=False)


def _run_part(build: Build, part: str, execution: Selection, device: str) -> Tally:
    if part == "tests/gpu":
        return run_cases(build, [FAULT_LIST.parent], Mode(device=device))
    selection = execution if part == "execution" else replace(execution, parts=[part], stride=1)
    try:
        return run_corpus(build, selection, Settings(options=device_options(device)), REPORTING)
    except Unavailable as reason:
        print(f"SKIP {reason}")
        return Tally(skipped=1)


def run_on_every_driver(build: Build, corpus: Path, stride: int) -> Tally:
    """`stride` thins out only the execution corpus, as the rest is small."""
    execution = Selection(corpus, ["execution"], "", stride)
    table = [["", "passed", "failed", "skipped", "unsupported", "listed"]]
    total = Tally()
    for driver in DRIVERS:
        os.environ["WOAD_DRIVER"] = driver
        for device in "", "any":
            for part in "tests/gpu", "reports/values", "execution":
                name = f"{driver}, {part}" + (f", --device {device}" if device else "")
                print(f"-- {name}", flush=True)
                tally = _run_part(build, part, execution, device)
                table.append([name, *map(str, astuple(tally))])
                total += tally
    print_table(table)
    return total
