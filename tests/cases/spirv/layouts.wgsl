// Only a buffer's copy of a type is laid out. A whole buffer is a Block, which cannot be a member.
struct Inner { a: f32, @align(32) m: array<mat2x3f, 2> }
struct Outer { inner: Inner }
@group(0) @binding(0) var<storage> whole: Inner;
@group(0) @binding(1) var<storage, read_write> nested: Outer;
@group(1) @binding(2) var<uniform> bare: f32;
var<private> plain: Inner;

@compute @workgroup_size(1)
fn main() { nested.inner.a = whole.a + bare + plain.a; }

// spirv-count: 2 OpMemberDecorate %\w+ 1 Offset 32
// spirv-count: 2 OpMemberDecorate %\w+ 1 MatrixStride 16
// spirv-count: 1 ArrayStride 32
// spirv-count: 2 OpTypeArray
// spirv-count: 5 OpTypeStruct
// spirv: OpDecorate (%\w+) DescriptorSet 1\nOpDecorate \1 Binding 2
// args:
// spirv-count: 3 Block$
// spirv-not: BufferBlock
// args: --target-env vulkan1.0
// spirv-count: 2 BufferBlock
// spirv-not: StorageBuffer
// args: --target-env vulkan1.3
