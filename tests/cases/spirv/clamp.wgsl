// GLSL.std.450 has no answer for reversed bounds, so its clamp serves only for constants in order.
fn signed(v: vec3i) -> i32 { return clamp(v.x, v.y, v.z); }
fn unsigned(v: vec3u) -> u32 { return clamp(v.x, v.y, v.z); }
fn real(v: vec3f) -> f32 { return clamp(v.x, v.y, v.z) + clamp(v.x, -1, 2) + saturate(v.x); }

@compute @workgroup_size(1)
fn main() { _ = f32(signed(vec3(1))) + f32(unsigned(vec3(1))) + real(vec3(1)); }

// spirv: (%\w+) = OpExtInst .* SMax .*\n.* SMin \1
// spirv: (%\w+) = OpExtInst .* UMax .*\n.* UMin \1
// spirv: (%\w+) = OpExtInst .* NMax .*\n.* NMin \1
// spirv: NClamp %\w+ %float_n1 %float_2
// spirv: NClamp %\w+ %float_0 %float_1
// spirv-count: 2 Clamp
