var<workgroup> tile: array<u32, 256>;
@compute @workgroup_size(64) fn main() { _ = tile[0]; }

// args: --workgroup-zeroing code
// spirv-count: 1 OpControlBarrier

// args: --workgroup-zeroing off
// spirv-not: OpControlBarrier|OpStore
