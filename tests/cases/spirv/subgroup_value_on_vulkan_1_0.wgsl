// args: --target-env vulkan1.0
enable subgroups;

@compute @workgroup_size(1)
fn main(@builtin(subgroup_size) size: u32) { _ = size; }
//                              ^^^^ error: 'subgroup_size' needs subgroups, which the target vulkan1.0 does not have; use vulkan1.1 or later
