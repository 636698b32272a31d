// A default that no pipeline could use must still give valid SPIR-V.
override n = 0;
var<workgroup> tile: array<f32, n>;
@compute @workgroup_size(u32(n)) fn main() { tile[0] = 1; }

// args: --spec-constants
// spirv: (%\w+) = OpSpecConstantOp %int Select .* %int_1$[\s\S]*OpTypeArray %float \1$
// args: --spec-constants --target-env vulkan1.3
