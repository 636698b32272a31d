// Every texture has a level 0.
@group(0) @binding(0) var t: texture_2d<f32>;

@fragment
fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
  return textureLoad(t, vec2u(at.xy), 0);
}

// spirv-count: 1 UMin
// spirv-not: OpImageQueryLevels
