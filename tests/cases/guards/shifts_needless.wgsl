@group(0) @binding(0) var<storage, read_write> u: vec2u;

@compute @workgroup_size(1)
fn main() {
  u.x = (u.x << 31) + (u.x >> (u.y % 32)) + (u.x << (u.y % 4 * 8));
  u >>= vec2(0, 31);
  for (var bit = 0u; bit < 32; bit++) { u.x ^= u.y >> bit; }
}

// spirv-count: 5 OpShift
// spirv-not: OpBitwiseAnd
