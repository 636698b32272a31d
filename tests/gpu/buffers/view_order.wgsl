// Offsets, sizes and indices are evaluated once each, from left to right, before the value.
@group(0) @binding(0) var<storage, read_write> data: buffer<32>;
@group(0) @binding(1) var<storage, read_write> trace: u32;

fn note(digit: u32, value: u32) -> u32 {
  trace = trace * 10 + digit;
  return value;
}

@compute @workgroup_size(1) fn main() {
  bufferArrayView<array<u32>>(&data, note(1, 8), note(2, 16))[note(3, 1)] += note(4, 100);
  let p = bufferView<vec2u>(&data, note(5, 16));
  *p = vec2(p.y, p.x);
  _ = bufferView<u32>(&data, note(6, 0));
  _ = arrayLength(bufferArrayView<array<u32>>(&data, note(7, 0), note(8, 8)));
}

// buffer: data = 0..7
// buffer: trace = 0
// dispatch:
// expect: trace = 12345678
// expect: data = 0 1 2 103 5 4 6 7
