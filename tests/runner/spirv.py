"""Validation and disassembly of SPIR-V.

Validating costs far more than compiling, and most changes leave most outputs as they were, so the
build folder remembers a hash of each module that each validator has accepted.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from runner.worker import Build, reply_text, run_worker

DEFAULT_TARGET = "vulkan1.1"
HASH_SIZE = 16


@dataclass(frozen=True)
class Module:
    code: bytes
    target: str = DEFAULT_TARGET
    standard_layout: bool = False  # the device has uniformBufferStandardLayout


def _find_faults(build: Build, worker: str, modules: Sequence[Module]) -> dict[Module, str]:
    version = reply_text(run_worker(build, worker, [["version"]])[0])

    def digest(module: Module) -> bytes:
        setting = f"{version} {module.target} {module.standard_layout} ".encode()
        return hashlib.blake2b(setting + module.code, digest_size=HASH_SIZE).digest()

    record = build.program("validated.hashes")
    stored = record.read_bytes() if record.exists() else b""
    accepted = {stored[i : i + HASH_SIZE] for i in range(0, len(stored), HASH_SIZE)}
    fresh = [module for module in modules if digest(module) not in accepted]
    replies = run_worker(
        build, worker, [["validate", m.target, m.standard_layout, m.code] for m in fresh]
    )
    name = " ".join(version.split()[:2])
    faults = {m: f"{name}: {text}" for m, r in zip(fresh, replies) if (text := reply_text(r))}
    with record.open("ab") as file:
        file.write(b"".join(digest(module) for module in fresh if module not in faults))
    return faults


def validate(build: Build, modules: Sequence[Module]) -> dict[Module, str]:
    """What is wrong with each module that some validator rejects."""
    distinct = list(dict.fromkeys(modules))
    faults = _find_faults(build, "spirv_worker", distinct) if distinct else {}
    if build.program("second_spirv_worker").exists():
        rest = [module for module in distinct if module not in faults]
        faults |= _find_faults(build, "second_spirv_worker", rest)
    return faults


def disassemble(build: Build, modules: Sequence[Module]) -> list[str]:
    requests = [("disassemble", module.target, module.code) for module in modules]
    return [reply_text(reply) for reply in run_worker(build, "spirv_worker", requests)]
