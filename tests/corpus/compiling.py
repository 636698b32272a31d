"""Compiles many sources in a few processes, and validates what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from runner.recheck import recheck
from runner.spirv import DEFAULT_TARGET, Module, validate
from runner.worker import Build, Crash, Field, Reply, Request, number, run_worker

TARGETS = ("vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3")
FEATURE_UNIFORM_BUFFER_STANDARD_LAYOUT = 1 << 3
DEVICE_FAMILIES = ("adreno", "mali", "powervr", "xclipse", "radv", "amd", "intel", "any")


class Status(IntEnum):
    """woad_status."""

    OK = 0
    INVALID_SHADER = 1
    BAD_OPTION = 2
    LIMIT_EXCEEDED = 3
    OUT_OF_MEMORY = 4
    INTERNAL_ERROR = 5


@dataclass(frozen=True)
class Settings:
    target: str = DEFAULT_TARGET
    options: Mapping[str, int] = field(default_factory=dict)  # fields of woad_compile_options
    rechecks: bool = False  # the program after each transform


def device_options(family: str) -> dict[str, int]:
    """What --device sets, or nothing if no family is named."""
    return {"device_families": 1 << DEVICE_FAMILIES.index(family)} if family else {}


@dataclass
class Input:
    source: str
    entry_point: str = ""  # "" for all of them
    overrides: Mapping[str, float] = field(default_factory=dict)
    withheld_extensions: int = 0


@dataclass
class Output:
    module_status: Status = Status.INTERNAL_ERROR
    module_diagnostics: str = ""
    compile_status: Status = Status.INTERNAL_ERROR
    compile_diagnostics: str = ""
    code: bytes = b""
    dump: bytes = b""
    fault: str = ""  # a crash or invalid SPIR-V, which is wrong whatever was expected

    def describe(self) -> str:
        if self.module_status != Status.OK:
            return f"the module is {self.module_status.name}\n{self.module_diagnostics}"
        if self.compile_status != Status.OK:
            return f"the compile is {self.compile_status.name}\n{self.compile_diagnostics}"
        return f"it compiles\n{self.module_diagnostics}"


def _request(item: Input, settings: Settings) -> Request:
    fields: list[Field] = [item.source.encode(), item.withheld_extensions, item.entry_point]
    options = dict(settings.options)
    if settings.target != DEFAULT_TARGET:
        options["target"] = TARGETS.index(settings.target) + 1
    if settings.rechecks:
        options["dump_after"] = True
    for name, option in options.items():
        fields += ["option", name, option]
    for name, value in item.overrides.items():
        fields += ["override", name, float(value)]
    return fields


def _output(reply: Reply) -> Output:
    if isinstance(reply, Crash):
        return Output(fault=reply.text)
    module_status, module_text, compile_status, compile_text, code, dump = reply
    output = Output(
        Status(number(module_status)),
        module_text.decode(errors="replace"),
        Status(number(compile_status)),
        compile_text.decode(errors="replace"),
        code,
        dump,
    )
    if (output.compile_status == Status.OK) != bool(code):
        output.fault = f"{output.compile_status.name} came with {len(code)} bytes of SPIR-V"
    return output


def compile_all(build: Build, inputs: Sequence[Input], settings: Settings) -> list[Output]:
    requests = [_request(item, settings) for item in inputs]
    worker = "verified_worker" if settings.rechecks else "compile_worker"
    outputs = [_output(reply) for reply in run_worker(build, worker, requests)]
    standard = bool(settings.options.get("features", 0) & FEATURE_UNIFORM_BUFFER_STANDARD_LAYOUT)
    compiled = [(o, Module(o.code, settings.target, standard)) for o in outputs if o.code]
    faults = validate(build, [module for _, module in compiled])
    for output, module in compiled:
        output.fault = faults.get(module, output.fault)
    if settings.rechecks:
        for (output, _), fault in zip(compiled, recheck(build, [o.dump for o, _ in compiled])):
            output.fault = fault or output.fault
    return outputs
