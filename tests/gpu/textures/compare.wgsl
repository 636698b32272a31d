// Comparisons. Each texture is 0 but for one texel of 0.5 in its first level, which each call aims
// at: so only that texel, and only with the nearer reference, passes.

@group(0) @binding(0) var flat: texture_depth_2d;
@group(0) @binding(1) var layers: texture_depth_2d_array;
@group(0) @binding(2) var cube: texture_depth_cube;
@group(0) @binding(3) var cubes: texture_depth_cube_array;
@group(1) @binding(0) var s: sampler_comparison;
@group(1) @binding(1) var<uniform> depth: f32;
@group(1) @binding(2) var<storage, read_write> samples: array<f32, 13>;
@group(1) @binding(3) var<storage, read_write> gathers: array<vec4f, 6>;

@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0, 1);
}

@fragment fn main(@builtin(position) position: vec4f) {
  const uv = vec2(0.375, 0.625);    // texel (1, 2)
  const ray = vec3(0.5, -0.5, 1);   // texel (1, 1) of face 4, +Z
  let fast = uv + (position.xy - 0.5);  // its derivatives ask for the last level
  samples = array(
    textureSampleCompare(flat, s, fast, depth),
    textureSampleCompare(flat, s, uv, depth),
    textureSampleCompare(flat, s, uv.yx, depth, vec2(-1, 1)),
    textureSampleCompare(layers, s, uv, 1, depth),
    textureSampleCompare(layers, s, uv.yx, 1, depth, vec2(-1, 1)),
    textureSampleCompare(cube, s, ray, depth),
    textureSampleCompare(cubes, s, ray, 1, depth),

    textureSampleCompareLevel(flat, s, fast, depth),
    textureSampleCompareLevel(flat, s, uv.yx, depth, vec2(-1, 1)),
    textureSampleCompareLevel(layers, s, fast, 1, depth),
    textureSampleCompareLevel(layers, s, uv.yx, 1, depth, vec2(-1, 1)),
    textureSampleCompareLevel(cube, s, ray, depth),
    textureSampleCompareLevel(cubes, s, ray, 1, depth),
  );
  gathers = array(
    textureGatherCompare(flat, s, vec2(0.5), depth),
    textureGatherCompare(flat, s, vec2(0.5), depth, vec2(-1, 0)),
    textureGatherCompare(layers, s, vec2(0.5), 1, depth),
    textureGatherCompare(layers, s, vec2(0.5), 1, depth, vec2(0, 1)),
    textureGatherCompare(cube, s, vec3(0, 0, 1), depth),
    textureGatherCompare(cubes, s, vec3(0, 0, 1), 1, depth),
  );
}

// texture: flat size=4x4 levels=2 = 0*9 0.5 0*10
// texture: layers size=4x4 layers=2 levels=2 = 0*25 0.5 0*14
// texture: cube size=2x2 = 0*19 0.5 0*4
// texture: cubes size=2x2 layers=12 = 0*43 0.5 0*4
// sampler: s compare=less
// buffer: samples size=52
// buffer: gathers size=96
// buffer: depth = f32 0.25
// draw:
// expect: samples = f32 0 1*12
// expect: gathers = f32 1 0 0 0, 0 1 0 0, 1 0 0 0, 0 0 0 1, 0 1 0 0, 0 1 0 0
// buffer: depth = f32 0.75
// draw:
// expect: samples = f32 0*13
// expect: gathers = f32 0*24
