// A `let` hides a constant from WGSL's checks, so these are run-time operations and need guards.
@group(0) @binding(0) var<storage, read_write> a: array<u32, 4>;

@compute @workgroup_size(1)
fn main() {
  let zero = 0u;
  let far = 40u;
  a[far] = (a[0] / zero) << far;
}

// spirv: OpAccessChain .* %uint_0 %uint_3$
// spirv: (%\w+) = OpExtInst .* UMax %uint_0 %uint_1\n.*OpUDiv .* \1$
// spirv: (%\w+) = OpBitwiseAnd %uint %uint_40 %uint_31\n.*OpShiftLeftLogical .* \1$
