// From SPIR-V 1.4 on, an entry point lists its resources too, but not another's.
@group(0) @binding(0) var<storage, read_write> mine: u32;
@group(0) @binding(1) var<storage, read_write> yours: u32;
const table = array(3u, 1, 4);
fn touch() { mine = table[mine] + table[mine + 1]; }

@compute @workgroup_size(2, 3) fn first() { touch(); }
@compute @workgroup_size(1) fn second() { yours++; }

// args: --target-env vulkan1.0
// spirv: "first"$
// spirv: LocalSize 2 3 1
// args: --target-env vulkan1.1
// spirv: "first"$
// args: --target-env vulkan1.2
// spirv: "first" (%\w+) (%\w+)\n.* "second" (?!\1$|\2$)%\w+$
// args: --target-env vulkan1.3 -e first --emitted-name größe
// spirv: OpEntryPoint GLCompute %\w+ "größe" %\w+ %\w+$
