// Neither a count of one word or two, nor a limit on the bound, changes a loop that ends.
@group(0) @binding(0) var<uniform> n: vec2u;
@group(0) @binding(1) var<storage, read_write> counts: array<u32, 4>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < n.x; i += n.y) { counts[0]++; }
  for (var i = 0u; i <= n.x; i += 4) { counts[1]++; }
  for (var i = 0xfffffff0u; i > n.x; i += n.y) { counts[2]++; }
  while counts[3] < n.x { counts[3] += n.y; }
}

// buffer: n = 20 6
// buffer: counts = 0*4
// dispatch:
// expect: counts = 4 6 3 24
