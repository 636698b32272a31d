// Values are indexed under the same guard as variables.
const table = array(2, 3, 5, 7, 11);

fn pick(v: vec3f, m: mat2x4f, i: i32) -> f32 { return v[i] + m[i][i] + f32(table[i]); }

@fragment
fn main(@location(0) v: vec4f, @location(1) @interpolate(flat) i: i32) -> @location(0) f32 {
  return pick(v.xyz, mat2x4f(v, v), i);
}

// args:
// spirv: (%\w+) = OpExtInst .* UMin %\w+ %uint_2\n.*OpVectorExtractDynamic .* \1$
// spirv: (%\w+) = OpExtInst .* UMin %\w+ %uint_1\n.*OpAccessChain .* \1$
// spirv: (%\w+) = OpExtInst .* UMin %\w+ %uint_3\n.*OpVectorExtractDynamic .* \1$
// spirv: (%\w+) = OpExtInst .* UMin %\w+ %uint_4\n.*OpAccessChain .* \1$
// args: --no-guard fixed-bounds
// spirv-not: UMin
