// Each workaround leaves the values as they are.
struct Skin { scale: f32, bones: array<mat2x2f, 2> }
@group(0) @binding(0) var<storage> v: vec4f;
@group(0) @binding(1) var<storage, read_write> words: array<u32, 7>;
@group(0) @binding(2) var<storage, read_write> floats: array<vec4f, 6>;
var<workgroup> flag: atomic<u32>;

fn skin(s: Skin, m: mat2x2f, i: u32) -> vec2f { return s.bones[i] * m[i] * s.scale; }

fn classify(x: u32) -> u32 {
  var result = 0u;
  switch x {
    case 1, 0x80000000 { result = 1; }
    case 70000 { if v.x < 0 { break; } result = 9; }
    default { result = 2; }
  }
  return result;
}

@compute @workgroup_size(1)
fn main() {
  floats[0] = unpack4x8snorm(words[0]);
  floats[1] = unpack4x8unorm(words[0]);
  floats[2] = clamp(v, vec4(-1), vec4(0.5));
  floats[3] = -abs(v) + max(v, v.yzwx);
  let m = mat2x2(v.xy, v.zw);
  floats[4] = vec4(skin(Skin(2, array(m, m * 2)), m, words[6]), length(v.x), distance(v.x, v.y));
  words[0] = pack4x8snorm(v);
  words[1] = pack4x8unorm(v);
  for (var i = 2; i < 5; i++) { words[i] = classify(words[i]); }
  atomicStore(&flag, atomicLoad(&flag) + 5);
  words[5] = atomicLoad(&flag);
}

// buffer: v = f32 -2 0.25 -0.75 1
// buffer: words = 0xff7f8000 0 0x80000000 70000 3 0 1
// buffer: floats = 0*24
// dispatch:
// expect: words = 0x7fa12081 0xff004000 1 0 2 5
// expect: floats tolerance=1e-6 = f32 0 -1 1 -1/127, 0 128/255 127/255 1, -1 0.25 -0.75 0.5,
//   -1.75 0 0.25 0, 3 3.25 2 2.25
// args:
// args: --device any
