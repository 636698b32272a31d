// Workgroup zeroing and the linear index read built-ins too. None that is derived or zeroed stays.

// args:
// spirv: BuiltIn LocalInvocationIndex
// spirv: BuiltIn GlobalInvocationId
// spirv: BuiltIn NumWorkgroups
// spirv-not: PushConstant
// args: --derive-compute-ids --num-workgroups 0
// spirv-not: BuiltIn (LocalInvocationIndex|GlobalInvocationId|NumWorkgroups)
// args: --derive-compute-ids=global-id,local-id
// spirv-not: BuiltIn (LocalInvocationId|GlobalInvocationId)
// args: --derive-compute-ids --zero-builtin local_invocation_id,workgroup_id,num_workgroups
// spirv-not: BuiltIn
// args: --derive-compute-ids=global-id,local-id --zero-builtin local_invocation_id --workgroup-zeroing off
// spirv-not: BuiltIn Local

var<workgroup> tile: array<u32, 64>;

@compute @workgroup_size(4, 2)
fn main(@builtin(global_invocation_index) i: u32) { tile[i] = 1; }
