var<workgroup> counts: array<atomic<u32>, 64>;
var<workgroup> scalar: u32;

@compute @workgroup_size(1)
fn main() { atomicAdd(&counts[0], scalar); }

// args: --workgroup-zeroing native
// spirv: (%\w+) = OpConstantNull (?:.*\n)+?.*OpVariable .* Workgroup \1$
// spirv: (%\w+) = OpConstantNull %uint\n(?:.*\n)*?.*OpVariable .* Workgroup \1$
// spirv-not: OpControlBarrier
// args: --workgroup-zeroing off
// spirv: OpVariable .* Workgroup$
