#!/usr/bin/env python3
"""Checks that bitcast reduction adds no OpBitcast to any real shader, and takes some from Unity's.

Usage: bitcasts.py BUILD_FOLDER
"""

import os
import sys
from array import array
from collections.abc import Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from corpus.compiling import Input, Settings, compile_all
from corpus.reading import Case, Selection
from runner.tally import Tally
from runner.worker import Build, Unavailable

HEADER_WORDS = 5
OP_BITCAST = 124
UNITY = "real/unity-boat-attack"


def count_bitcasts(code: bytes) -> int:
    words, at, count = array("I", code), HEADER_WORDS, 0
    while at < len(words):
        count += words[at] & 0xFFFF == OP_BITCAST
        at += words[at] >> 16
    return count


def count_in_each(build: Build, cases: Sequence[Case], keeps: bool) -> list[int]:
    inputs = [Input(case.source) for case in cases]
    outputs = compile_all(build, inputs, Settings(options={"keep_bitcasts": keeps}))
    for case, output in zip(cases, outputs):
        if output.fault or not output.code:
            raise SystemExit(f"FAIL {case.id}: {output.fault or output.describe()}")
    return [count_bitcasts(output.code) for output in outputs]


def check(build: Build, corpus: str | None) -> Tally:
    if not corpus:
        raise Unavailable("WOAD_CORPUS does not name the corpora")
    cases = [case for part in Selection(Path(corpus), ["real"], "", 1).read() for case in part]
    counts = list(zip(cases, count_in_each(build, cases, True), count_in_each(build, cases, False)))
    faults = [f"{case.id} goes from {old} to {new}" for case, old, new in counts if new > old]
    kept = sum(old for case, old, _ in counts if case.part == UNITY)
    reduced = sum(new for case, _, new in counts if case.part == UNITY)
    print(f"{UNITY} goes from {kept} to {reduced}")
    if reduced >= kept:
        faults.append(f"the total of {UNITY} does not fall")
    for fault in faults:
        print(f"FAIL {fault}")
    return Tally(len(cases) + 1 - len(faults), len(faults))


def main() -> int:
    try:
        build = Build(Path(sys.argv[1]).resolve(), os.cpu_count() or 1)
        return check(build, os.environ.get("WOAD_CORPUS")).finish()
    except Unavailable as reason:
        print(f"SKIP {reason}")
        return Tally(skipped=1).finish()


if __name__ == "__main__":
    sys.exit(main())
