@group(0) @binding(0) var<storage, read_write> u: vec2u;

@compute @workgroup_size(1)
fn main() { u.x = dot(u, u) + dot4U8Packed(u.x, u.y) + u32(dot4I8Packed(u.x, u.y)); }

// args:
// spirv: OpIMul %v2uint
// spirv: OpShiftRightLogical %v4uint.*\n.*OpIMul %v4uint
// spirv: OpShiftRightArithmetic %v4int(?:.*\n){3}.*OpIMul %v4uint
// spirv-not: Dot
// args: --device-feature integer-dot-product
// spirv: OpCapability DotProductInput4x8BitPacked
// spirv: OpExtension "SPV_KHR_integer_dot_product"
// spirv: OpUDot\w* %uint .* PackedVectorFormat4x8Bit
// spirv: OpSDot\w* %int
// args: --device-feature integer-dot-product --target-env vulkan1.3
// spirv: OpUDot
// spirv-not: OpExtension
