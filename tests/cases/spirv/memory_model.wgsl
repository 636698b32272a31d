// What invocations share is Coherent, or under the Vulkan memory model says so at each access.
@group(0) @binding(0) var<storage> input: f32;
@group(0) @binding(1) var<storage, read_write> output: f32;
@group(0) @binding(2) var<storage, read_write> count: atomic<u32>;
@group(0) @binding(3) var both: texture_storage_1d<r32float, read_write>;
@group(0) @binding(4) var sink: texture_storage_1d<r32float, write>;
var<workgroup> group: f32;

@compute @workgroup_size(2)
fn main() {
  output += input + group;
  storageBarrier();
  textureStore(both, atomicAdd(&count, 1), textureLoad(both, 0));
  textureBarrier();
  textureStore(sink, 0, vec4f());
}

// spirv-count: 1 OpDecorate (%\w+) Binding 0\nOpDecorate \1 NonWritable
// spirv-count: 1 OpDecorate (%\w+) Binding 4\nOpDecorate \1 NonReadable
// spirv-count: 1 OpControlBarrier %uint_2 %uint_2 %uint_72$
// spirv-count: 1 OpControlBarrier %uint_2 %uint_2 %uint_2056$
// args:
// spirv-count: 3 Coherent
// spirv: OpAtomicIAdd %uint %\w+ %uint_1 %uint_0
// spirv-not: NonPrivate
// args: --device-feature vulkan-memory-model --workgroup-zeroing off
// spirv: OpExtension "SPV_KHR_vulkan_memory_model"
// spirv: OpMemoryModel Logical Vulkan
// spirv-count: 1 OpLoad .* MakePointerVisible\|NonPrivatePointer %uint_2
// spirv-count: 1 OpLoad .* MakePointerVisible\|NonPrivatePointer %uint_5
// spirv-count: 1 OpStore .* MakePointerAvailable\|NonPrivatePointer %uint_5
// spirv: OpAtomicIAdd %uint %\w+ %uint_5 %uint_0
// spirv: OpImageRead .* MakeTexelVisible\|NonPrivateTexel %uint_5
// spirv-count: 1 OpImageWrite .* MakeTexelAvailable\|NonPrivateTexel %uint_5
// spirv-not: Coherent
// args: --device-feature vulkan-memory-model --target-env vulkan1.2
// spirv: OpMemoryModel Logical Vulkan
// spirv-not: OpExtension
// args: --device-feature vulkan-memory-model --target-env vulkan1.0
// spirv-count: 3 Coherent
