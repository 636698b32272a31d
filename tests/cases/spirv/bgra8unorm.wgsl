// A BGRA view is read and written without a format. Through an RGBA view, red and blue change places.
@group(0) @binding(0) var source: texture_storage_2d<bgra8unorm, read>;
@group(0) @binding(1) var destination: texture_storage_2d<bgra8unorm, write>;

@compute @workgroup_size(1)
fn main() { textureStore(destination, vec2(0), textureLoad(source, vec2(1))); }

// args:
// spirv: StorageImageReadWithoutFormat
// spirv: StorageImageWriteWithoutFormat
// spirv-count: 1 OpTypeImage %float 2D 0 0 0 2 Unknown$
// spirv-not: OpVectorShuffle
// args: --bgra-as-rgba
// spirv-not: WithoutFormat
// spirv-count: 1 OpTypeImage %float 2D 0 0 0 2 Rgba8$
// spirv: (%\w+) = OpImageRead.*\n.*OpVectorShuffle %v4float \1 \1 2 1 0 3
// spirv: (%\w+) = OpVectorShuffle .* 2 1 0 3\nOpImageWrite .* \1$
