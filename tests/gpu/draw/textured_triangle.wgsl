// A triangle over the top left of the target, which shows each texel as 2x2 pixels. Its long edge
// passes through no pixel's centre.

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@vertex
fn place(@location(0) corner: vec2f) -> Varyings {
  return Varyings(vec4(corner, 0, 1), corner * vec2(0.5, -0.5) + 0.5);
}

@fragment
fn shade(in: Varyings) -> @location(0) f32 {
  return textureSample(image, nearest, in.uv).g;
}

// texture: image format=rg32float size=2x2 = 9 1, 9 2, 9 3, 9 4
// sampler: nearest
// vertices: 0 format=rg32float = -1 1, 1.75 1, -1 -1.75
// texture: target format=r32float size=4x4
// draw: color=target
// expect: target =
//   1 1 2 2
//   1 1 2 2
//   3 3 4 0
//   3 3 0 0
