struct Joint { weight: f32, bones: array<mat2x2f, 2> }
@group(0) @binding(0) var flat: texture_depth_2d_array;
@group(0) @binding(1) var cube: texture_depth_cube;
@group(0) @binding(2) var cubes: texture_depth_cube_array;
@group(0) @binding(3) var less: sampler_comparison;

fn place(m: mat2x2f, joint: Joint, v: vec2f) -> vec2f { return m * joint.bones[1] * v; }

@fragment
fn main(@location(0) v: vec3f) -> @location(0) vec3f {
  let lit = textureSampleCompare(flat, less, place(mat2x2(v.xy, v.yz), Joint(), v.xy), 1, v.z, vec2(1)) +
            textureSampleCompareLevel(cube, less, v, v.z) + textureSampleCompareLevel(cubes, less, v, 1, v.z);
  return clamp(v, vec3(0), vec3(2)) + min(v, v.zyx) + saturate(v) + vec3f(vec3i(v)) * lit;
}

// args:
// spirv-count: 4 OpExtInst %v3float %\w+ N(Min|Clamp)
// spirv: OpFunctionParameter %mat2v2float
// spirv-not: Gather
// args: --device adreno
// spirv-not: OpExtInst %v\dfloat %\w+ N(Min|Max|Clamp)|OpFunctionParameter %(mat|_struct)
// spirv-count: 2 OpFunctionParameter %_ptr_Function
// spirv-count: 2 OpImageDrefGather
// spirv-count: 1 OpImageSampleDref
// args: --device any
// spirv-not: OpExtInst %v\dfloat %\w+ N(Min|Max|Clamp)|OpFunctionParameter %(mat|_struct)|Gather
