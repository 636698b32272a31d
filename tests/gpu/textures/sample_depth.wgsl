// Sampling and gathering depths. Each texel holds its place in its texture's values, over 65535.

@group(0) @binding(0) var flat: texture_depth_2d;
@group(0) @binding(1) var layers: texture_depth_2d_array;
@group(0) @binding(2) var cube: texture_depth_cube;
@group(0) @binding(3) var cubes: texture_depth_cube_array;
@group(1) @binding(0) var s: sampler;
@group(1) @binding(1) var<storage, read_write> samples: array<f32, 14>;
@group(1) @binding(2) var<storage, read_write> gathers: array<vec4f, 6>;

@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0, 1);
}

@fragment fn main() {
  const uv = vec2(0.375, 0.625);   // texel (1, 2)
  const ray = vec3(0.5, -0.5, 1);  // texel (1, 1) of face 4, +Z
  samples = array(
    textureSample(flat, s, uv),
    textureSample(flat, s, uv, vec2(2, -1)),
    textureSample(layers, s, uv, 1),
    textureSample(layers, s, uv, 1, vec2(2, -1)),
    textureSample(cube, s, ray),
    textureSample(cubes, s, ray, 1),

    textureSampleLevel(flat, s, uv, 1),
    textureSampleLevel(flat, s, uv, -1),
    textureSampleLevel(flat, s, uv, 100u),
    textureSampleLevel(flat, s, uv, 1u, vec2(1, -1)),
    textureSampleLevel(layers, s, uv, 0, 1),
    textureSampleLevel(layers, s, uv, 1, 1, vec2(1, -1)),
    textureSampleLevel(cube, s, ray, 1),
    textureSampleLevel(cubes, s, ray, 1, 1),
  );
  gathers = array(
    textureGather(flat, s, vec2(0.5)),
    textureGather(flat, s, vec2(0.5), vec2(1, -1)),
    textureGather(layers, s, vec2(0.5), 1),
    textureGather(layers, s, vec2(0.5), 1, vec2(1, -1)),
    textureGather(cube, s, vec3(0, 0, 1)),
    textureGather(cubes, s, vec3(0, 0, 1), 1),
  );
  for (var i = 0; i < 14; i++) { samples[i] = round(samples[i] * 65535); }
  for (var i = 0; i < 6; i++) { gathers[i] = round(gathers[i] * 65535); }
}

// texture: flat format=depth16unorm size=4x4 levels=3 = 0..20
// texture: layers format=depth16unorm size=4x4 layers=2 levels=2 = 0..39
// texture: cube format=depth16unorm size=2x2 levels=2 = 0..29
// texture: cubes format=depth16unorm size=2x2 layers=12 levels=2 = 0..59
// sampler: s
// buffer: samples size=56
// buffer: gathers size=96
// draw:
// expect: samples = f32 9 7, 25 23, 19, 43,
//   18 9 20 17, 34 37, 28, 58
// expect: gathers = f32 9 10 6 5, 6 7 3 2, 25 26 22 21, 22 23 19 18, 18 19 17 16, 42 43 41 40
