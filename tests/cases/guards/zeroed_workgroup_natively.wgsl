var<workgroup> counts: array<atomic<u32>, 64>;

@compute @workgroup_size(1)
fn main() { atomicAdd(&counts[0], 1); }

// args: --workgroup-zeroing native
// spirv: (%\w+) = OpConstantNull (?:.*\n)+?.*OpVariable .* Workgroup \1$
// spirv-not: OpControlBarrier
// args: --workgroup-zeroing off
// spirv: OpVariable .* Workgroup$
