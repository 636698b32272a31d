"""A job for gpu_worker.c: resources, dispatches, draws and checks. The structs are gpu.h's."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from typing import NamedTuple

from gpu.runner.values import Check
from runner.worker import Build, Crash, Field, Reply, run_worker, words

Resource = int
MAX_COLORS = 8
MAX_ATTRIBUTES = 16
FAULTS_SHOWN = 8


class Option(IntFlag):
    """GpuOption."""

    NONE = 0
    VALIDATION_LAYERS = 1 << 0
    ROBUST_BUFFER_ACCESS = 1 << 1
    ROBUST_IMAGE_ACCESS = 1 << 2
    ROBUST_BUFFER_ACCESS_2 = 1 << 3
    ROBUST_IMAGE_ACCESS_2 = 1 << 4


@dataclass(frozen=True)
class Outcome:
    fault: str = ""
    lack: str = ""  # what the device would need to run all of it
    is_on_device: bool = False  # the fault, if any, is a wrong value or a crash of the driver


class Descriptor(IntEnum):
    """VkDescriptorType."""

    SAMPLER = 0
    COMBINED_IMAGE_SAMPLER = 1
    SAMPLED_IMAGE = 2
    STORAGE_IMAGE = 3
    UNIFORM_BUFFER = 6
    STORAGE_BUFFER = 7


class Texture(NamedTuple):
    format: int
    texel_size: int
    view_type: int
    width: int
    height: int
    depth: int
    layers: int
    levels: int
    samples: int

    def level_offset(self, level: int) -> int:
        """The bytes in the levels before this one."""
        texels = sum(
            max(self.width >> i, 1) * max(self.height >> i, 1) * max(self.depth >> i, 1)
            for i in range(level)
        )
        return texels * self.layers * self.texel_size


class Sampler(NamedTuple):
    filter: int
    mipmap_mode: int
    address_mode: int
    compare_op: int


class Binding(NamedTuple):
    set: int
    binding: int
    descriptor: Descriptor
    resource: Resource
    sampler: Resource = 0
    offset: int = 0
    size: int = 0


class Attribute(NamedTuple):
    buffer: Resource
    location: int
    format: int
    stride: int
    input_rate: int


@dataclass
class Shader:
    code: bytes
    bindings: Sequence[Binding] = ()
    constants: dict[int, bytes] = field(default_factory=dict)  # by id
    push_constants: bytes = b""
    fragment_code: bytes = b""  # if a draw's fragment stage has its own module

    def fields(self) -> list[Field]:
        bindings = b"".join(words(*binding) for binding in self.bindings)
        constants = b"".join(
            words(id_, len(value)) + value.ljust(4, b"\0") for id_, value in self.constants.items()
        )
        return [self.code, bindings, constants, self.push_constants, self.fragment_code]


@dataclass
class Draw:
    topology: int
    count: int
    first: int
    instance_count: int
    first_instance: int
    indices: Resource
    base_vertex: int
    size: Sequence[int]
    y_points_down: bool
    depth_range: Sequence[float]
    clamps_depth: bool
    depth_compare_op: int
    blend_factors: Sequence[int]
    depth: Resource
    colors: Sequence[Resource]
    attributes: Sequence[Attribute]

    def pack(self) -> bytes:
        attributes = b"".join(words(*attribute) for attribute in self.attributes)
        return (
            words(self.topology, self.count, self.first, self.instance_count, self.first_instance)
            + words(self.indices, self.base_vertex, *self.size, self.y_points_down)
            + struct.pack("=2f", *self.depth_range)
            + words(self.clamps_depth, self.depth_compare_op, *self.blend_factors, self.depth)
            + words(*self.colors).ljust(4 * MAX_COLORS, b"\0")
            + attributes.ljust(4 * len(Attribute._fields) * MAX_ATTRIBUTES, b"\0")
        )


@dataclass
class Job:
    options: Option = Option.NONE
    fields: list[Field] = field(default_factory=list)
    resource_count: int = 0
    expectations: list[tuple[str, Sequence[Check]]] = field(default_factory=list)

    def _make(self, *fields: Field) -> Resource:
        self.fields += fields
        self.resource_count += 1
        return self.resource_count

    def buffer(self, data: bytes, size: int) -> Resource:
        return self._make("buffer", size, data)

    def texture(self, texture: Texture, data: bytes) -> Resource:
        return self._make("texture", words(*texture), data)

    def sampler(self, sampler: Sampler) -> Resource:
        return self._make("sampler", words(*sampler))

    def need_lod_bias(self, bias: int) -> None:
        self.fields += ["lod_bias", bias]

    def dispatch(self, shader: Shader, entry_point: str, workgroups: Sequence[int]) -> None:
        self.fields += ["dispatch", *shader.fields(), entry_point, words(*workgroups)]

    def draw(self, shader: Shader, vertex: str, fragment: str, draw: Draw) -> None:
        self.fields += ["draw", *shader.fields(), vertex, fragment, draw.pack()]

    def expect(self, resource: Resource, name: str, checks: Sequence[Check]) -> None:
        """Checks what the resource holds after the steps so far."""
        self.fields += ["read", resource]
        self.expectations.append((name, checks))

    def judge(self, reply: Reply) -> Outcome:
        """The checks that come before a lack still count."""
        if isinstance(reply, Crash):
            return Outcome(f"the Vulkan runner: {reply.text}", is_on_device=True)
        *contents, lack, messages = reply
        faults = messages.decode(errors="replace").splitlines() + [
            f"{name}, {fault}"
            for (name, checks), memory in zip(self.expectations, contents, strict=True)
            for check in checks
            if (memory or not lack) and (fault := check.fault(memory))
        ]
        more = [f"and {len(faults) - FAULTS_SHOWN} more"] if len(faults) > FAULTS_SHOWN else []
        return Outcome("\n".join(faults[:FAULTS_SHOWN] + more), lack.decode(), not messages)


def run_jobs(build: Build, jobs: Sequence[Job]) -> list[Outcome]:
    replies = run_worker(build, "gpu_worker", [[job.options, *job.fields] for job in jobs])
    return [job.judge(reply) for job, reply in zip(jobs, replies)]
