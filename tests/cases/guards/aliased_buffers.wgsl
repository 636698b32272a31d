// A Vulkan host may bind one buffer to both slots, so `n` can change between two reads of it.
@group(0) @binding(0) var<uniform> n: u32;
@group(0) @binding(1) var<storage, read_write> same: u32;
var<private> table: array<u32, 4>;

@compute @workgroup_size(1)
fn main() {
  if n < 4 { same = 1000; table[n] = 1; }
  for (var i = 0u; i != n; i++) { same = i + 2; }
}

// spirv: UMin %\w+ %uint_3$
// spirv: OpPhi %uint
