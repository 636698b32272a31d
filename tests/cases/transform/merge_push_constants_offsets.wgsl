// A block with no variable starts at the host's first value, which need not suit a vector.

// args: --base-workgroup-id 40 --num-workgroups 28 --base-global-id 0
// spirv: 0 Offset 28
// spirv: 2 Offset 36
// spirv: 3 Offset 40
// spirv: 5 Offset 48
// spirv-count: 6 Offset
// spirv-count: 1 OpVariable .* PushConstant
// args: --num-workgroups 65524 --target-env vulkan1.0
// spirv: 2 Offset 65532

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) size: vec3u) {}
