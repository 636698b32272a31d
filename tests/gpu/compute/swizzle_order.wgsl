// The vector's address comes first, then the components that a compound assignment reads, then the
// right side, and last the components that the assignment keeps.

@group(0) @binding(0) var<storage, read_write> out: array<vec4u>;
var<private> v: array<vec4u, 2>;
var<private> i: u32;

fn bump() -> u32 {
  v[0] += vec4(1, 2, 3, 4);
  return 0;
}

fn disturb() -> vec2u {
  v[0].x = 500;
  v[0].w = 700;
  i = 1;
  return vec2(10, 20);
}

@compute @workgroup_size(1)
fn main() {
  v[bump()].yx = disturb();
  out[0] = v[0];
  v[0] = vec4(0);
  v[bump()].yx += disturb();
  out[1] = v[0];
  v[0] = vec4(0);
  i = 0;
  v[i].zy = disturb();
  out[2] = v[0];
  v[0] = vec4(0);
  out[3].x = v[0].wz[bump()];
}

// buffer: out size=64
// dispatch:
// expect: out = 20 10 3 700,  21 12 3 700,  500 20 10 700,  4
