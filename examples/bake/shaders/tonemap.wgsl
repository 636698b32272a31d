// Brings bright colours into range, and keeps their hue.

override exposure = 1.0;

@group(0) @binding(0) var image: texture_2d<f32>;

@fragment
fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let color = exposure * textureLoad(image, vec2u(position.xy), 0).rgb;
  return vec4(color / (1 + luminance(color)), 1);
}
