"""Runs the corpora of compute dispatches: execution, and reports/values."""

from base64 import b64decode
from collections.abc import Sequence
from typing import Any

from corpus.compiling import Input, Settings, compile_all
from corpus.reading import Case
from gpu.runner.job import Binding, Descriptor, Job, Outcome, Resource, Shader, run_jobs
from gpu.runner.values import Bytes, Check, Number
from runner.worker import Build

# Runs before a shader that has workgroup variables, or their zeroing would prove nothing.
FILL_WORKGROUP_MEMORY = """
@group(0) @binding(0) var<storage, read_write> witness: u32;
var<workgroup> words: array<u32, 4096>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 4096; i++) { words[i] = 0xdeadbeef; }
  witness = words[witness % 4096];
}
"""


def _fill_workgroup_memory(job: Job, code: bytes) -> None:
    witness = job.buffer(b"", 4)
    bindings = [Binding(0, 0, Descriptor.STORAGE_BUFFER, witness)]
    job.dispatch(Shader(code, bindings), "main", (8, 1, 1))


def _read_check(item: dict[str, Any]) -> Check:
    if "bytes" in item:
        return Bytes(item["offset"], b64decode(item["bytes"]))
    # The bounds are doubles, even where the JSON has no point.
    intervals = [(float(low), float(high)) for low, high in item["any_of"]]
    return Number(item["offset"], item["type"], intervals)


def _make_job(case: Case, code: bytes, filler: bytes) -> Job:
    job = Job()
    if "workgroup>" in case.source.replace(" ", ""):
        _fill_workgroup_memory(job, filler)
    buffers: dict[tuple[int, int], Resource] = {}
    bindings = []
    for item in case.fields["buffers"]:
        slot = (item["group"], item["binding"])
        buffers[slot] = job.buffer(b64decode(item["data"]), item["size"])
        kind = Descriptor[f"{item['usage'].upper()}_BUFFER"]
        offset, size = item.get("range", (0, 0))
        bindings.append(Binding(*slot, kind, buffers[slot], offset=offset, size=size))
    job.dispatch(Shader(code, bindings), case.fields["entry_point"], case.fields["workgroups"])

    checks: dict[tuple[int, int], list[Check]] = {}
    for item in case.fields["expect"]:
        checks.setdefault((item["group"], item["binding"]), []).append(_read_check(item))
    for slot, group in checks.items():
        job.expect(buffers[slot], f"buffer {slot[0]}:{slot[1]}", group)
    return job


def check_values(build: Build, cases: Sequence[Case], settings: Settings) -> list[Outcome | None]:
    """None for a case where the settings leave the SPIR-V as it was."""
    inputs = [Input(c.source, c.fields["entry_point"], c.fields["overrides"]) for c in cases]
    plain = Settings(rechecks=settings.rechecks)
    filler, *usual = compile_all(build, [Input(FILL_WORKGROUP_MEMORY), *inputs], plain)
    if filler.fault or not filler.code:
        raise SystemExit(f"cannot fill workgroup memory: {filler.fault or filler.describe()}")
    outputs = usual if settings == plain else compile_all(build, inputs, settings)

    outcomes: list[Outcome | None] = [None] * len(cases)
    jobs = {}
    for i, output in enumerate(outputs):
        if output.fault or not output.code:
            outcomes[i] = Outcome(output.fault or output.describe().rstrip())
        elif outputs is usual or output.code != usual[i].code:
            jobs[i] = _make_job(cases[i], output.code, filler.code)
    for i, outcome in zip(jobs, run_jobs(build, list(jobs.values()))):
        outcomes[i] = outcome
    return outcomes
