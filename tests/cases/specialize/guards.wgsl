// What is left to Vulkan keeps its guard, at run time and in OpSpecConstantOp.
override a: u32;
override b: u32;
override quotient = a / b;
override shifted = a << b;
var<workgroup> tile: array<u32, a>;

@compute @workgroup_size(1) fn main() {
  let v = vec3(quotient, shifted, 0);
  tile[9] = 7 / b + (v[a] >> b);
}

// args: --spec-constants --workgroup-zeroing off
// spirv: (%\w+) = OpSpecConstantOp %uint Select %\w+ %uint_1 %\w+\n.*UDiv %\w+ \1$
// spirv: (%\w+) = OpSpecConstantOp %uint BitwiseAnd %\w+ %uint_31\n.*ShiftLeftLogical %\w+ \1$
// spirv: (%\w+) = OpSpecConstantOp %uint ISub %\w+ %uint_1$[\s\S]*UMin %uint_9 \1$
// spirv: UMax
// spirv: UMin %\w+ %uint_2$
// spirv: OpBitwiseAnd .* %uint_31
// args: --spec-constants --workgroup-zeroing off --no-guard division,shifts,fixed-bounds
// spirv-not: IEqual|BitwiseAnd|UMin|UMax
// args: --spec-constants --workgroup-zeroing native --no-guard runtime-bounds --target-env vulkan1.3
// spirv: UMin %uint_9
