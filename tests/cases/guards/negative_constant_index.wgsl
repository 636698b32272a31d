// SPIR-V is not valid with a constant index that is negative, so one is clamped with the guard off too.
@group(0) @binding(0) var<storage, read_write> a: array<u32>;

@compute @workgroup_size(1)
fn main() {
  let before = -1;
  let huge = 0x80000000u;
  a[before] = a[huge] + a[7];
}

// spirv-count: 2 UMin
// args: --no-guard runtime-bounds
// args: --device-feature robust-buffer-access-2
