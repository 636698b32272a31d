// Subgroups are apart from the other features, since Vulkan 1.0 has none.
enable f16, subgroups, subgroup_size_control;

@group(0) @binding(0) var<storage, read_write> result: u32;

@compute @workgroup_size(8) fn adds() { result = subgroupAdd(1u); }
@compute @workgroup_size(8) fn adds_halves() { result = u32(subgroupAdd(vec2h(1)).x); }
@compute @workgroup_size(8) fn any_size(@builtin(subgroup_size) size: u32) { result = size; }
@compute @workgroup_size(8) @subgroup_size(8) fn eight() { result = subgroupAdd(1u); }
@compute @workgroup_size(8) @subgroup_size(4) fn four() { result = subgroupAdd(1u); }
@fragment fn in_fragment(@builtin(subgroup_size) size: u32) -> @location(0) u32 { return size; }
