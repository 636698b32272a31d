"""WebGPU's names for Vulkan's enums. Each tuple is in the order of the enum's values."""

from typing import NamedTuple

VIEW_TYPES = ("1d", "2d", "3d", "cube", "1d_array", "2d_array", "cube_array")
FILTERS = ("nearest", "linear")
ADDRESS_MODES = ("repeat", "mirror-repeat", "clamp-to-edge")
COMPARISONS = (
    *("never", "less", "equal", "less-equal"),
    *("greater", "not-equal", "greater-equal", "always"),
)
TOPOLOGIES = ("point-list", "line-list", "line-strip", "triangle-list", "triangle-strip")
STEP_MODES = ("vertex", "instance")
BLEND_FACTORS = (
    *("zero", "one", "src", "one-minus-src", "dst", "one-minus-dst"),
    *("src-alpha", "one-minus-src-alpha", "dst-alpha", "one-minus-dst-alpha"),
    *("constant", "one-minus-constant", "constant-alpha", "one-minus-constant-alpha"),
    *("src-alpha-saturated", "src1", "one-minus-src1", "src1-alpha", "one-minus-src1-alpha"),
)


class Format(NamedTuple):
    number: int  # VkFormat
    type: str  # of the values that a test writes for it
    channels: int  # how many of them make a texel


def _family(
    first: int, name: str, count: int, kinds: dict[str, tuple[int, str]]
) -> dict[str, Format]:
    return {
        name + kind: Format(first + step, type_, count) for kind, (step, type_) in kinds.items()
    }


_8_BIT = {"unorm": (0, "u8"), "snorm": (1, "i8"), "uint": (4, "u8"), "sint": (5, "i8")}
_16_BIT = {
    "unorm": (0, "u16"),
    "snorm": (1, "i16"),
    "uint": (4, "u16"),
    "sint": (5, "i16"),
    "float": (6, "f16"),
}
_32_BIT = {"uint": (0, "u32"), "sint": (1, "i32"), "float": (2, "f32")}

FORMATS = {
    **_family(9, "r8", 1, _8_BIT),
    **_family(16, "rg8", 2, _8_BIT),
    **_family(37, "rgba8", 4, _8_BIT),
    **_family(70, "r16", 1, _16_BIT),
    **_family(77, "rg16", 2, _16_BIT),
    **_family(91, "rgba16", 4, _16_BIT),
    **_family(98, "r32", 1, _32_BIT),
    **_family(101, "rg32", 2, _32_BIT),
    **_family(104, "rgb32", 3, _32_BIT),
    **_family(107, "rgba32", 4, _32_BIT),
    "bgra8unorm": Format(44, "u8", 4),
    "rgb10a2unorm": Format(64, "u32", 1),
    "rgb10a2uint": Format(68, "u32", 1),
    "rg11b10ufloat": Format(122, "u32", 1),
    "depth16unorm": Format(124, "u16", 1),
    "depth32float": Format(126, "f32", 1),
}
