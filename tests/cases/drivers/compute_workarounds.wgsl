enable f16, subgroups;
@group(0) @binding(0) var<storage, read_write> v: vec4f;
@group(0) @binding(1) var<storage, read_write> stored: atomic<u32>;
var<workgroup> flag: atomic<u32>;

@compute @workgroup_size(4)
fn main() {
  atomicStore(&flag, pack4x8snorm(v) ^ pack4x8unorm(-v));
  atomicStore(&stored, 1);
  v = abs(unpack4x8snorm(atomicLoad(&flag))) + unpack4x8unorm(atomicLoad(&stored));
  v.x = length(v.y) + distance(v.z, v.w) + f32(subgroupBroadcast(-f16(v.x), 1));
}

// args: --workgroup-zeroing native
// spirv-count: 2 Unpack[SU]norm4x8
// spirv-count: 2 OpAtomicStore
// spirv-count: 5 OpFNegate|FAbs
// spirv: OpVariable .* Workgroup %
// spirv: OpGroupNonUniformBroadcast %half
// args: --workgroup-zeroing native --device mali
// spirv-not: norm4x8|OpVariable .* Workgroup %
// spirv: OpControlBarrier
// args: --workgroup-zeroing native --device powervr
// spirv-not: OpVariable .* Workgroup %
// args: --device xclipse
// spirv-count: 1 OpAtomicStore
// spirv-count: 2 OpAtomicExchange
// args: --device radv
// spirv-not: OpFNegate|FAbs|Length|Distance
// args: --device intel
// spirv: OpGroupNonUniformBroadcast %uint
