// A vector of the components of one or two others is one instruction.
var<private> p: vec4f;
@group(0) @binding(0) var<storage, read_write> racy: vec4f;

fn one(a: vec3f) -> vec4f { return vec4(a.z, a.z, a.xy); }
fn two(a: vec3f) -> vec3f { return vec3(p.w, a.y, p.x); }
fn same(a: vec3f) -> vec3f { return vec3(a.x, a.y, a.z); }
fn three(a: vec3f, b: vec3f) -> vec3f { return vec3(a.x, b.x, p.x); }
fn apart() -> vec2f { return vec2(racy.x, racy.z); }

@compute @workgroup_size(1)
fn main() { p = one(three(same(two(vec3(1))), vec3(apart(), 1))); }

// spirv: OpVectorShuffle %v3float %\w+ %\w+ 3 5 0
// spirv-count: 1 OpVectorShuffle %v4float (%\w+) \1 2 2 0 1
// spirv-count: 2 OpVectorShuffle
// spirv-count: 2 OpAccessChain %_ptr_StorageBuffer_float
