// Invocations store neighbouring f16 values, which share words.
enable f16;
@group(0) @binding(0) var<storage, read_write> data: buffer;

@compute @workgroup_size(64) fn main(@builtin(local_invocation_index) i: u32) {
  bufferView<array<f16>>(&data, 0)[i] = f16(i);
  if i == 0 { *bufferView<mat2x3h>(&data, 128) = mat2x3h(1, 2, 3, 4, 5, 6); }
  if i == 1 { *bufferView<f16>(&data, 134) += 0.5; }
  if i == 2 { *bufferView<vec4h>(&data, 144) = bufferView<vec4h>(&data, 144).wzyx; }
  if i == 3 { *bufferView<vec2h>(&data, 152) = vec2(-1, -2); }
  if i == 4 { *bufferView<u32>(&data, 156) = 0x12345678; }
}

// buffer: data = f16 -7*72 1 2 3 4 0*4
// dispatch:
// expect: data = f16 0..63 1 2 3 -6.5 4 5 6 -7 4 3 2 1 -1 -2 u32 0x12345678
