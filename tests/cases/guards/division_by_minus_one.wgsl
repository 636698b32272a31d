// Only the overflow is possible here.
@group(0) @binding(0) var<storage, read_write> i: i32;

@compute @workgroup_size(1)
fn main() { i /= -1; }

// spirv: OpUDiv
// spirv-not: OpSDiv|UMax
