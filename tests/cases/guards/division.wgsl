// The divisor becomes 1 where it is 0. Signed operands are divided as magnitudes, which cannot
// overflow.
fn unsigned(a: vec2u, b: u32) -> vec2u { return a / b + a % b; }
fn signed(a: i32, b: i32) -> i32 { return a / b; }

@compute @workgroup_size(1)
fn main() {
  _ = unsigned(vec2(1), 2);
  _ = signed(1, 2);
}

// args:
// spirv: (%\w+) = OpExtInst %v2uint .* UMax .*\n.*OpUDiv .* \1$
// spirv: (%\w+) = OpExtInst %v2uint .* UMax .*\n.*OpUMod .* \1$
// spirv: SMax[\s\S]*SMax.*\n.*\n(%\w+) = OpExtInst %uint .* UMax .* %uint_1\n.*OpUDiv .* \1$
// spirv: OpSelect %uint
// spirv-not: OpSDiv
// args: --no-guard division
// spirv: OpSDiv
// spirv-not: UMax|OpSelect
