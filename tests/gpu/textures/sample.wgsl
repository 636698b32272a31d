// textureSample and textureSampleBias, whose level comes from derivatives. Each texel holds its
// place in its texture's values.

@group(0) @binding(0) var line: texture_1d<f32>;
@group(0) @binding(1) var flat: texture_2d<f32>;
@group(0) @binding(2) var layers: texture_2d_array<f32>;
@group(0) @binding(3) var volume: texture_3d<f32>;
@group(0) @binding(4) var cube: texture_cube<f32>;
@group(0) @binding(5) var cubes: texture_cube_array<f32>;
@group(1) @binding(0) var s: sampler;
@group(1) @binding(1) var<storage, read_write> out: array<f32, 20>;

@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0, 1);
}

@fragment fn main(@builtin(position) position: vec4f) {
  let pixel = position.xy - 0.5;
  let uv = vec2(0.375, 0.625) + pixel / 4;  // texel (1, 2), and one more for each pixel
  let uvw = vec3(uv, 0.875);
  let ray = vec3(vec2(0.5, -0.5) + pixel / 16, 1);  // texel (1, 1) of face 4, +Z
  out = array(
    textureSample(line, s, uv.x).r,
    textureSample(flat, s, uv).r,
    textureSample(flat, s, uv + pixel / 4).r,
    textureSample(flat, s, uv, vec2(2, -1)).r,
    textureSample(layers, s, uv, 1).r,
    textureSample(layers, s, uv, 1u, vec2(2, -1)).r,
    textureSample(volume, s, uvw).r,
    textureSample(volume, s, uvw, vec3(2, -1, -3)).r,
    textureSample(cube, s, ray).r,
    textureSample(cubes, s, ray, 1).r,

    textureSampleBias(flat, s, uv, 1).r,
    textureSampleBias(flat, s, uv, 2).r,
    textureSampleBias(flat, s, uv + pixel / 4, -1).r,
    textureSampleBias(flat, s, uv, 1, vec2(1, -1)).r,
    textureSampleBias(layers, s, uv, 1, 1).r,
    textureSampleBias(layers, s, uv, 1, 1, vec2(1, -1)).r,
    textureSampleBias(volume, s, uvw, 1).r,
    textureSampleBias(volume, s, uvw, 1, vec3(1, 0, -1)).r,
    textureSampleBias(cube, s, ray, 5).r,
    textureSampleBias(cubes, s, ray, 1, 5).r,
  );
}

// texture: line format=r32float size=4 = 0..3
// texture: flat format=r32float size=4x4 levels=3 = 0..20
// texture: layers format=r32float size=4x4 layers=2 levels=2 = 0..39
// texture: volume format=r32float size=4x4x4 levels=2 = 0..71
// texture: cube format=r32float size=2x2 levels=2 = 0..29
// texture: cubes format=r32float size=2x2 layers=12 levels=2 = 0..59
// sampler: s
// buffer: out size=80
// draw:
// expect: out = f32 1, 9 18 7, 25 23, 57 7, 19, 43,
//   18 20 9 17, 38 37, 70 67, 28, 58
