// Only a compute shader has Workgroup scope, so other stages share at QueueFamily (5).
@group(0) @binding(0) var<storage, read_write> data: u32;

@fragment
fn main() { data = 1; }

// args: --device-feature vulkan-memory-model
// spirv: OpStore .* MakePointerAvailable\|NonPrivatePointer %uint_5
