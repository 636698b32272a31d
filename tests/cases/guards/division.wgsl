// The divisor becomes 1 where it is 0, or where the least i32 is divided by -1.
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
// spirv: OpIEqual .* %int_0\n.*OpIEqual .* %int_n2147483648\n.*OpIEqual .* %int_n1\n.*OpLogicalAnd.*\n.*OpLogicalOr
// spirv: (%\w+) = OpSelect %int %\w+ %int_1 %\w+\n.*OpSDiv .* \1$
// args: --no-guard division
// spirv: OpSDiv
// spirv-not: UMax|OpSelect
