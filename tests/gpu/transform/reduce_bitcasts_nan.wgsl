// NaNs, infinities, denormals and -0 keep their bits, whichever way a type changes.
@group(0) @binding(0) var<storage, read_write> words: array<u32, 6>;
@group(0) @binding(1) var<storage, read_write> floats: array<f32, 7>;

var<private> held: vec2f;

@compute @workgroup_size(6) fn main(@builtin(local_invocation_index) i: u32) {
  held.y = bitcast<f32>(words[i]);
  let swapped = select(vec2f(1), held.yx, i < 6);
  words[i] = bitcast<u32>(swapped.x);

  var bits = bitcast<vec2u>(vec2(floats[i], 1));
  bits = bits.yx;
  floats[i] = bitcast<f32>(bits.y);

  let signalling = 0x7f800001u;
  if i == 0 { floats[6] = bitcast<f32>(select(signalling, 1, words[0] == 0)); }
}

// buffer: words = 0x7f800001 0xffc12345 0xffffffff 0x7f800000 1 0x80000000
// buffer: floats = 0x7f800001 0xffc12345 0xffffffff 0x7f800000 1 0x80000000 0
// dispatch:
// expect: words = 0x7f800001 0xffc12345 0xffffffff 0x7f800000 1 0x80000000
// expect: floats = 0x7f800001 0xffc12345 0xffffffff 0x7f800000 1 0x80000000 0x7f800001

// args:
// spirv-count: 1 OpBitcast
// args: --no-reduce-bitcasts
// spirv-count: 5 OpBitcast
