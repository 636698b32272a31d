// SwiftShader folds each of these to zero if the zero value is an OpConstantNull.
struct Holder { weight: f32, at: vec2i }

@group(0) @binding(0) var<storage, read_write> out: array<vec2u, 3>;
var<private> holders: array<Holder, 2>;

@compute @workgroup_size(1)
fn main() {
  var plain: vec2u;
  var several: array<vec3u, 4>;
  out[0] = plain.yx ^ vec2u(5, 7);
  out[1] = several[2].zx + vec2u(1, 2);
  out[2] = vec2u(holders[1].at.yx | vec2i(3, 4));
}

// buffer: out = 9*6
// dispatch:
// expect: out = 5 7 1 2 3 4
