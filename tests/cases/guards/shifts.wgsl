@group(0) @binding(0) var<storage, read_write> u: vec2u;
@group(0) @binding(1) var<storage, read_write> i: i32;

@compute @workgroup_size(1)
fn main() {
  u.x = u.x << u.y;
  i >>= u.y & 63;
  u = u >> u;
}

// args:
// spirv: (%\w+) = OpConstantComposite %v2uint %uint_31 %uint_31
// spirv: (%\w+) = OpBitwiseAnd %uint %\w+ %uint_31\n.*OpShiftLeftLogical .* \1$
// spirv: (%\w+) = OpBitwiseAnd %uint %\w+ %uint_31\n.*OpShiftRightArithmetic .* \1$
// spirv: (%\w+) = OpBitwiseAnd %v2uint .*\n.*OpShiftRightLogical .* \1$
// args: --no-guard shifts
// spirv-not: %uint_31
