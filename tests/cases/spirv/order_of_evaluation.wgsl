// The left side is evaluated once and read before the right side runs.
var<private> a: array<i32, 4>;
fn f() -> i32 { return 1; }
fn g() -> i32 { return 2; }

@compute @workgroup_size(1)
fn main() { a[f()] += g(); }

// spirv: OpFunctionCall.*\n.*UMin.*\n(%\w+) = OpAccessChain.*\n(%\w+) = OpLoad %int \1\n(%\w+) = OpFunctionCall.*\n(%\w+) = OpIAdd %int \2 \3\nOpStore \1 \4
// spirv-count: 2 OpFunctionCall
