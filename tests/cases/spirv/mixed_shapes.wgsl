// SPIR-V adds no matrices, and mixes a vector with a scalar only in a float product.
fn matrices(m: mat3x2f) -> mat3x2f { return m - m; }
fn vectors(v: vec2f, s: f32) -> vec2f { return s * v + s - 1; }
fn choose(v: vec2f, c: bool) -> vec2f { return select(v, -v, c); }

@compute @workgroup_size(1)
fn main() { _ = matrices(mat3x2f())[0] + vectors(vec2(1), 2) + choose(vec2(1), true); }

// spirv-count: 4 OpFSub %v2float
// spirv: OpVectorTimesScalar.*\n(%\w+) = OpCompositeConstruct %v2float (%\w+) \2\n.*OpFAdd .* \1\n.*OpFSub
// args:
// spirv: OpCompositeConstruct %v2bool
// args: --target-env vulkan1.2
// spirv-not: v2bool
