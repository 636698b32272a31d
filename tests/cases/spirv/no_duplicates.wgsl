// WGSL types that SPIR-V does not tell apart are declared once, and so is each constant.
var<workgroup> atomics: array<atomic<u32>, 40>;
var<workgroup> numbers: array<u32, 40>;
@group(0) @binding(0) var plain: sampler;
@group(0) @binding(1) var comparison: sampler_comparison;
@group(0) @binding(2) var t: texture_depth_2d;
@group(0) @binding(3) var<storage, read_write> unused: f32;
var<private> a = array(vec2f(1, 2), vec2f(1, 2));
var<private> b = array(vec2f(1, 2), vec2f(1, 2));
fn never_called() -> i32 { return 12345; }

@compute @workgroup_size(1)
fn main() {
  numbers[0] = atomicLoad(&atomics[0]);
  a[0].x = textureSampleLevel(t, plain, b[0], 0) + textureSampleCompareLevel(t, comparison, b[0], 1);
}

// args: --workgroup-zeroing off
// spirv-count: 1 OpTypeArray %uint
// spirv-count: 1 OpTypeSampler
// spirv-count: 1 OpTypeSampledImage
// spirv-count: 2 OpConstantComposite
// spirv-count: 1 OpCapability
// spirv-not: 12345|Binding 3|OpName
