// NaN payloads, subnormals and negative zero come through as they are.
enable f16;
struct Odd { m: mat2x2f, h: array<f16, 4> }
@group(0) @binding(0) var<uniform> odd: Odd;
@group(0) @binding(1) var<storage, read_write> copy: Odd;

@compute @workgroup_size(1) fn main() { copy = odd; }

// buffer: odd = 0x7fc12345 0x00000001 0x80000000 0xff800000 u16 0x7e55 0x0001 0x8000 0xfc00
// buffer: copy size=24
// dispatch:
// expect: copy = 0x7fc12345 0x00000001 0x80000000 0xff800000 u16 0x7e55 0x0001 0x8000 0xfc00
