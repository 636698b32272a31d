@group(0) @binding(0) var<storage, read_write> u: vec2u;
@group(0) @binding(1) var<storage, read_write> i: vec2i;

@compute @workgroup_size(1)
fn main() {
  u.x = u.x / 3 + u.x % (u.y | 1) + u.x / ((u.y & 7) + 1);
  i.x = i.x / -2 + i.x / max(i.y, 1) + (i.x & 255) / -1;
  i /= 7;
}

// spirv-count: 4 OpSDiv
// spirv-not: UMax|OpSelect
