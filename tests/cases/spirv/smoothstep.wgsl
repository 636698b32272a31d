// GLSL.std.450 has no answer for reversed edges.
@fragment
fn main(@location(0) v: vec3f) -> @location(0) f32 {
  return smoothstep(v.x, v.y, v.z) + smoothstep(2, 1, v.z) + smoothstep(1, 2, v.z);
}

// spirv-count: 2 OpFDiv.*\n.* NClamp
// spirv-count: 1 SmoothStep
// spirv: SmoothStep %float_1 %float_2
