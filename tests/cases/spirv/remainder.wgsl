// Vulkan leaves OpSRem undefined for a negative operand.
fn any_sign(a: i32) -> i32 { return a % 3; }
fn positive(a: i32) -> i32 { return (a & 255) % 3; }
fn real(a: f32, b: f32) -> f32 { return a % b; }

@compute @workgroup_size(1)
fn main() { _ = f32(any_sign(1) + positive(2)) + real(3, 4); }

// spirv: OpSDiv %int %\w+ %int_3\n.*\n(%\w+) = OpIMul %uint %\w+ %uint_3\n.*OpISub %uint %\w+ \1$
// spirv: OpBitwiseAnd(?:.*\n){2}.*OpUMod
// spirv: OpFRem
// spirv-not: OpSRem
