// A shader with no discard is not touched.

// args: --discard emulate
// spirv-not: HelperInvocation|OpKill|OpBranchConditional

@group(0) @binding(0) var<storage, read_write> hit: u32;

@fragment
fn main() { hit = 1; }
