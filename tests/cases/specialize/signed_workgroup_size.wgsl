// A signed override that is a workgroup size is declared as unsigned, which SPIRV-Cross needs.
@id(7) override width: i32 = 4;
override height = width;
@group(0) @binding(0) var<storage, read_write> seen: i32;

@compute @workgroup_size(width, height)
fn main() { seen = width; }

// args: --spec-constants
// spirv: (%\w+) = OpSpecConstant %uint 4\n[\s\S]*OpSpecConstantComposite %v3uint \1 \1 %uint_1
// args: --spec-constants --target-env vulkan1.3
// spirv: LocalSizeId (%\w+) \1 %uint_1\n[\s\S]*\1 = OpSpecConstant %uint 4
