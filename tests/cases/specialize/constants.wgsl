// Ids skip the explicit ones, and do not depend on the entry point or on the values given.
enable f16;
override first = 7;
@id(0) override zero = -1.5;
@id(2) override two: bool;
override third = 0.5h;
override fourth: u32;
override lit = true;

@fragment fn a() -> @location(0) vec4f { return vec4(f32(first), zero, f32(two), f32(lit)); }
@fragment fn b() -> @location(0) vec2f { return vec2(f32(third), f32(fourth)); }

// args: --spec-constants -e a
// spirv: OpDecorate (%\w+) SpecId 1$[\s\S]*^\1 = OpSpecConstant %int 7$
// args: --spec-constants -e a
// spirv: OpDecorate (%\w+) SpecId 0$[\s\S]*^\1 = OpSpecConstant %float -1.5$
// args: --spec-constants -e a --target-env vulkan1.0
// spirv: OpDecorate (%\w+) SpecId 2$[\s\S]*^\1 = OpSpecConstantFalse
// args: --spec-constants -e a --override first=1
// spirv: OpDecorate (%\w+) SpecId 5$[\s\S]*^\1 = OpSpecConstantTrue
// spirv-count: 3 SpecId
// args: --spec-constants -e b
// spirv: OpDecorate (%\w+) SpecId 3$[\s\S]*^\1 = OpSpecConstant %half 0x1p-1$
// args: --spec-constants -e b --target-env vulkan1.3
// spirv: OpDecorate (%\w+) SpecId 4$[\s\S]*^\1 = OpSpecConstant %uint 1$
// spirv-count: 2 SpecId
