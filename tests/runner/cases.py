"""Runs .wgsl tests: gives each to the command, then checks what its comments expect."""

import difflib
import json
import re
import shlex
import subprocess
import tempfile
import textwrap
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from gpu.runner.job import run_jobs
from gpu.runner.script import read_script
from runner.directives import Diagnostic, Section, read_sections
from runner.recheck import recheck
from runner.spirv import DEFAULT_TARGET, Module, disassemble, validate
from runner.tally import Tally
from runner.worker import Build, Unavailable, describe_exit

SECONDS_ALLOWED = 60


@dataclass
class Case:
    path: Path
    source: str
    faults: list[str] = field(default_factory=list)
    skipped_because: str = ""


@dataclass
class Run:
    """One section of a case, and what the command made of it."""

    case: Case
    section: Section
    text: str | None = None  # a dump, or the output of --format wgsl
    module: Module | None = None
    steps: bytes = b""  # the program after each transform

    def fail(self, fault: str) -> None:
        args = f"with {shlex.join(self.section.args)}: " if self.section.args else ""
        self.case.faults.append(args + fault)


Compiled = Sequence[tuple[Run, Module]]


def find_tests(paths: Iterable[Path]) -> list[Path]:
    """A file whose name starts with _ is there to be included."""
    found = [sorted(path.rglob("[!_]*.wgsl")) if path.is_dir() else [path] for path in paths]
    return [path for group in found for path in group]


def _difference(expected: Sequence[str], actual: Sequence[str]) -> str:
    return "\n".join(difflib.unified_diff(expected, actual, "expected", "actual", lineterm=""))


def _parse_diagnostics(errors: str, own_name: str) -> list[Diagnostic]:
    return [
        Diagnostic(
            item["severity"],
            item["message"],
            "" if item["source_name"] == own_name else item["source_name"],
            item["line"],
            item["column"],
            item["length"],
        )
        for item in json.loads(errors)["diagnostics"]
    ]


def _check_diagnostics(run: Run, actual: list[Diagnostic]) -> None:
    expected = run.section.diagnostics
    for i, (wanted, found) in enumerate(zip(expected, actual)):
        if wanted.may_run_on:
            actual[i] = replace(found, length=min(found.length, wanted.length))
    if difference := _difference([str(d) for d in expected], [str(d) for d in actual]):
        run.fail(f"the diagnostics differ\n{difference}")


def _call_woad(build: Build, run: Run, *flags: str) -> subprocess.CompletedProcess[bytes]:
    path = run.case.path
    command = [str(build.folder / "woad"), *run.section.args, *flags, path.name]
    return subprocess.run(
        command, cwd=path.parent, capture_output=True, timeout=SECONDS_ALLOWED, check=False
    )


def _run_command(build: Build, run: Run, output: Path) -> None:
    section, path = run.section, run.case.path
    output_args = [] if "--check" in section.args else ["-o", str(output)]
    done = _call_woad(build, run, "--diagnostics", "json", *output_args)
    errors = done.stderr.decode(errors="replace")
    try:
        _check_diagnostics(run, _parse_diagnostics(errors, path.name))
    except json.JSONDecodeError:
        run.fail(f"standard error is not JSON\n{errors}")
    should_fail = any(diagnostic.severity == "error" for diagnostic in section.diagnostics)
    if done.returncode not in ((1, 2) if should_fail else (0,)):
        run.fail(describe_exit(done.returncode))
    elif not should_fail:
        _take_output(run, done.stdout, output.read_bytes() if output_args else None)
    elif output.exists():
        run.fail("a failed run left an output file")


def _take_output(run: Run, dump: bytes, output: bytes | None) -> None:
    section = run.section
    if section.option("--dump-after"):
        run.text = dump.decode()
    if output is not None and section.option("--format") == "wgsl":
        run.text = (run.text or "") + output.decode()
    elif output is not None:
        target = section.option("--target-env") or DEFAULT_TARGET
        standard_layout = any("uniform-buffer-standard-layout" in arg for arg in section.args)
        run.module = Module(output, target, standard_layout)


def _run_section(build: Build, run: Run, output: Path) -> None:
    try:
        _run_command(build, run, output)
        if run.module:
            run.steps = _call_woad(build, run, "--dump-after", "all", "-o", str(output)).stdout
    except subprocess.TimeoutExpired:
        run.fail("timed out")


def _check_snapshot(case: Case, runs: Sequence[Run], accept: bool) -> None:
    texts = [(run.section.args, run.text) for run in runs if run.text is not None]
    snapshot = case.path.with_suffix(".after")
    if case.faults or not (texts or snapshot.exists()):
        return
    actual = "\n".join(
        (f"// args: {shlex.join(args)}\n" if len(texts) > 1 else "") + text for args, text in texts
    )
    expected = snapshot.read_text("utf-8") if snapshot.exists() else None
    if actual != expected and accept:
        snapshot.write_text(actual, "utf-8")
        print(f"wrote {snapshot}")
    elif actual != expected:
        difference = _difference((expected or "").split("\n"), actual.split("\n"))
        case.faults.append(f"{snapshot.name} differs (./dev accept rewrites it)\n{difference}")


def _compile_case(build: Build, case: Case, accept: bool) -> list[Run]:
    try:
        runs = [Run(case, section) for section in read_sections(case.source)]
    except ValueError as error:
        case.faults.append(str(error))
        return []
    for run in runs:
        with tempfile.TemporaryDirectory() as folder:
            _run_section(build, run, Path(folder) / "output")
        if not (run.module or case.faults) and (run.section.spirv_checks or run.section.script):
            run.fail("there is no SPIR-V to check")
    _check_snapshot(case, runs, accept)
    return runs


def _check_patterns(run: Run, text: str) -> None:
    at = 0
    for verb, rest in run.section.spirv_checks:
        if verb == "spirv":
            if not (match := re.compile(rest, re.M).search(text, at)):
                line = text.count("\n", 0, at) + 1
                run.fail(f"spirv: {rest}: no match from line {line} of the disassembly on")
                return
            at = match.end()
            continue
        count, pattern = ("0", rest) if verb == "spirv-not" else rest.split(None, 1)
        if (found := len(re.findall(pattern, text, re.M))) != int(count):
            run.fail(f"{verb}: {rest}: found {found}")


def _check_spirv(build: Build, compiled: Compiled, verbose: bool) -> None:
    faults = validate(build, [module for _, module in compiled])
    wanted = [(run, module) for run, module in compiled if verbose or run.section.spirv_checks]
    for run, module in compiled:
        if module in faults:
            run.fail(faults[module])
    for (run, _), text in zip(wanted, disassemble(build, [module for _, module in wanted])):
        if verbose:
            print(f"; {run.case.path} {shlex.join(run.section.args)}\n{text}")
        try:
            _check_patterns(run, text)
        except (re.error, ValueError) as error:
            run.fail(f"a spirv line is malformed: {error}")


def _check_on_gpu(build: Build, compiled: Compiled) -> None:
    jobs = []
    for run, module in compiled:
        try:
            jobs.append((run, read_script(run.section.script, run.case.source, module.code)))
        except ValueError as error:
            run.fail(str(error))
    for (run, _), fault in zip(jobs, run_jobs(build, [job for _, job in jobs])):
        if fault:
            run.fail(fault)


def _check_modules(build: Build, compiled: Compiled, verbose: bool) -> None:
    for (run, _), fault in zip(compiled, recheck(build, [run.steps for run, _ in compiled])):
        if fault:
            run.fail(fault)
    try:
        _check_spirv(build, compiled, verbose)
        compiled = [(run, m) for run, m in compiled if run.section.script and not run.case.faults]
        _check_on_gpu(build, compiled)
    except Unavailable as reason:
        for run, _ in compiled:
            run.case.skipped_because = str(reason)


def run_cases(build: Build, paths: Iterable[Path], accept: bool, verbose: bool) -> Tally:
    cases = [Case(p, p.read_bytes().decode(errors="surrogateescape")) for p in find_tests(paths)]
    with ThreadPoolExecutor(build.jobs) as pool:
        groups = list(pool.map(lambda case: _compile_case(build, case, accept), cases))
    compiled = [(run, run.module) for group in groups for run in group if run.module is not None]
    _check_modules(build, compiled, verbose)

    failed = [case for case in cases if case.faults]
    skips = [case.skipped_because for case in cases if case.skipped_because and not case.faults]
    for case in failed:
        print(f"FAIL {case.path}\n" + textwrap.indent("\n".join(case.faults), "  "))
    for reason in sorted(set(skips)):
        print(f"SKIP {skips.count(reason)} tests: {reason}")
    return Tally(len(cases) - len(failed) - len(skips), len(failed), len(skips))
