// Signed arithmetic that can wrap is done on unsigned values, with one cast for a whole nest.
@group(0) @binding(0) var<storage, read_write> v: vec4i;
@group(0) @binding(1) var<storage, read_write> n: u32;

fn nest(a: i32, b: i32) -> i32 { return -((a + 1) * b - 7) << 2; }

@compute @workgroup_size(1)
fn main() {
  v *= v.x;
  v.y++;
  v.z = nest(v.x, v.y) % 5;
  v = abs(v) << vec4(n);
  v.w = dot(v, v) - countLeadingZeros(v.x) + dot4I8Packed(n, n);
  v = unpack4xI8(pack4xI8(v));
}

// spirv-not: Op(IAdd|ISub|IMul|ShiftLeftLogical) %(v\d)?int\b|OpSNegate|SAbs
// spirv: OpFunctionParameter %int\n.*OpFunctionParameter %int\n.*OpLabel\n.*OpBitcast %uint.*\n.*OpIAdd.*\n.*OpBitcast %uint.*\n.*OpIMul.*\n.*OpISub.*\n.*OpISub.*\n.*OpShiftLeftLogical.*\n.*OpBitcast %int.*\nOpReturnValue
