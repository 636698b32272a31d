// Casts in code that is not written out do not pay for new ones in code that is.
// spirv-not: OpBitcast
@group(0) @binding(0) var<storage, read_write> u: array<u32, 8>;
@group(0) @binding(1) var<storage, read_write> f: array<f32, 8>;

var<private> p: f32;

fn uncalled() { u[0] = bitcast<u32>(p) + bitcast<u32>(p) + bitcast<u32>(p); }

@compute @workgroup_size(1) fn main() {
  p = f[0];
  f[1] = p;
  let x = f[2];
  if false { uncalled(); }
  return;
  u[1] = bitcast<u32>(x) + bitcast<u32>(x);
}
