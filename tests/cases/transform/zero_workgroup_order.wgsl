// Variables are zeroed in the order of their declarations, however they are reached. An entry point
// lists them in the order of their ids.
// args: --target-env vulkan1.3 -g
// spirv: OpEntryPoint GLCompute .* %first %second %third$
// spirv: OpStore %first
// spirv: OpStore %second
// spirv: OpStore %third
var<workgroup> first: i32;
var<workgroup> second: i32;
var<workgroup> third: i32;

fn inner() -> i32 { return third; }
fn outer(x: i32) -> i32 { return second + x; }

@compute @workgroup_size(1) fn main() { _ = outer(inner()) + first; }
