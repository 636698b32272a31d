"""Numbers in memory: the notation that tests write them in, and checks on what a shader wrote."""

import math
import re
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

CODES = {
    "u8": "B",
    "u16": "H",
    "u32": "I",
    "i8": "b",
    "i16": "h",
    "i32": "i",
    "f16": "e",
    "f32": "f",
    "f64": "d",
}
ANYTHING = "_"


def size_of(type_: str) -> int:
    return struct.calcsize(f"<{CODES[type_]}")


def _pack(type_: str, value: float) -> bytes:
    try:
        return struct.pack(f"<{CODES[type_]}", value)
    except (struct.error, OverflowError):
        raise ValueError(f"{value} is not a value of {type_}") from None


def _unpack(type_: str, data: bytes, offset: int = 0) -> float:
    value: float = struct.unpack_from(f"<{CODES[type_]}", data, offset)[0]
    return value


@dataclass
class Bytes:
    offset: int
    data: bytes

    def fault(self, memory: bytes) -> str:
        for i in range(0, len(self.data), 4):
            wanted = self.data[i : i + 4]
            found = memory[self.offset + i : self.offset + i + len(wanted)]
            if found != wanted:
                wanted_hex, found_hex = wanted[::-1].hex(), found[::-1].hex()
                return f"byte {self.offset + i}: expected 0x{wanted_hex}, found 0x{found_hex}"
        return ""


@dataclass
class Number:
    offset: int
    type: str
    intervals: Sequence[Sequence[float]]  # closed; it must lie in one of them

    def fault(self, memory: bytes) -> str:
        size = size_of(self.type)
        if self.offset + size > len(memory):
            return f"byte {self.offset} is past the end"
        found = _unpack(self.type, memory, self.offset)
        if any(low <= found <= high for low, high in self.intervals):
            return ""
        wanted = " or ".join(str(a if a == b else [a, b]) for a, b in self.intervals)
        place = f"byte {self.offset} ({self.type} {self.offset // size})"
        return f"{place}: expected {wanted}, found {found}"


Check = Bytes | Number


def _repeat(match: re.Match[str]) -> str:
    return f" {match[1]} " * int(match[2] or 1)


def _expand(text: str) -> list[str]:
    """Writes out `(a b)*n`, `a*n` and `a..b`."""
    count = 1
    while count:
        text, count = re.subn(r"\(([^()]*)\)(?:\*(\d+))?", _repeat, text)
    text = re.sub(r"(\S+)\*(\d+)", _repeat, text.replace(",", " "))
    text = re.sub(
        r"(-?\d+)\.\.(-?\d+)", lambda m: " ".join(map(str, range(int(m[1]), int(m[2]) + 1))), text
    )
    return text.split()


def _typed_tokens(text: str, type_: str) -> Iterator[tuple[str, str]]:
    for token in _expand(text):
        if token in CODES:
            type_ = token
        else:
            yield type_, token


def parse_number(type_: str, token: str) -> float:
    try:
        if not type_.startswith("f"):
            return int(token, 0)
        if "0x" in token:
            return float.fromhex(token)
        numerator, _, denominator = token.partition("/")
        return float(numerator) / float(denominator or "1")
    except ValueError:
        raise ValueError(f"'{token}' is not a value of {type_}") from None


def encode(text: str, type_: str) -> bytes:
    """`type_` holds until the text names another."""
    return b"".join(_pack(t, parse_number(t, token)) for t, token in _typed_tokens(text, type_))


def _interval(type_: str, text: str, tolerance: float) -> tuple[float, float]:
    number, _, own_tolerance = text.partition("~")
    value = _unpack(type_, _pack(type_, parse_number(type_, number)))
    if math.isnan(value):
        raise ValueError("expect the bits of a NaN, as a u32")
    margin = float(own_tolerance) if own_tolerance else tolerance
    return (value - margin, value + margin) if margin else (value, value)


def read_checks(text: str, type_: str, offset: int, tolerance: float) -> list[Check]:
    checks: list[Check] = []
    for kind, token in _typed_tokens(text, type_):
        if token != ANYTHING:
            intervals = [_interval(kind, choice, tolerance) for choice in token.split("|")]
            checks.append(Number(offset, kind, intervals))
        offset += size_of(kind)
    return checks
