// textureSampleLevel and textureSampleGrad. Each texel holds its place in its texture's values.

@group(0) @binding(0) var line: texture_1d<f32>;
@group(0) @binding(1) var flat: texture_2d<f32>;
@group(0) @binding(2) var layers: texture_2d_array<f32>;
@group(0) @binding(3) var volume: texture_3d<f32>;
@group(0) @binding(4) var cube: texture_cube<f32>;
@group(0) @binding(5) var cubes: texture_cube_array<f32>;
@group(1) @binding(0) var s: sampler;
@group(1) @binding(1) var<storage, read_write> out: array<f32, 22>;

const uv = vec2(0.375, 0.625);  // texel (1, 2)
const uvw = vec3(uv, 0.875);
const ray = vec3(0.5, -0.5, 1);  // texel (1, 1) of face 4, +Z
const dx = vec3(0.5, 0, 0);      // two texels of four, which is level 1
const dy = vec3(0, 0.5, 0);

@compute @workgroup_size(1) fn main() {
  out = array(
    textureSampleLevel(line, s, uv.x, 0).r,
    textureSampleLevel(flat, s, uv, 1).r,
    textureSampleLevel(flat, s, uv, -3).r,
    textureSampleLevel(flat, s, uv, 100).r,
    textureSampleLevel(flat, s, uv, 1, vec2(1, -1)).r,
    textureSampleLevel(layers, s, uv, 1, 0).r,
    textureSampleLevel(layers, s, uv, 0, 1, vec2(1, -1)).r,
    textureSampleLevel(volume, s, uvw, 1).r,
    textureSampleLevel(volume, s, uvw, 0, vec3(2, -1, -3)).r,
    textureSampleLevel(cube, s, ray, 1).r,
    textureSampleLevel(cubes, s, ray, 1, 0).r,

    textureSampleGrad(flat, s, uv, dx.xy / 2, dy.xy / 2).r,
    textureSampleGrad(flat, s, uv, dx.xy, vec2(0)).r,
    textureSampleGrad(flat, s, uv, vec2(0), dy.xy * 2).r,
    textureSampleGrad(flat, s, uv, dx.xy, dy.xy, vec2(1, -1)).r,
    textureSampleGrad(layers, s, uv, 1, dx.xy, dy.xy).r,
    textureSampleGrad(layers, s, uv, 1, dx.xy, dy.xy, vec2(1, -1)).r,
    textureSampleGrad(volume, s, uvw, dx, dy).r,
    textureSampleGrad(volume, s, uvw, dx, dy, vec3(1, 0, -1)).r,
    textureSampleGrad(cube, s, ray, dx, dy).r,
    textureSampleGrad(cube, s, ray, dx * 4, dy * 4).r,
    textureSampleGrad(cubes, s, ray, 1, dx * 4, dy * 4).r,
  );
}

// texture: line format=r32float size=4 = 0..3
// texture: flat format=r32float size=4x4 levels=3 = 0..20
// texture: layers format=r32float size=4x4 layers=2 levels=2 = 0..39
// texture: volume format=r32float size=4x4x4 levels=2 = 0..71
// texture: cube format=r32float size=2x2 levels=2 = 0..29
// texture: cubes format=r32float size=2x2 layers=12 levels=2 = 0..59
// sampler: s
// buffer: out size=88
// dispatch:
// expect: out = f32 1, 18 9 20 17, 25 33, 70 7, 28, 43,
//   9 18 20 17, 38 37, 70 67, 19 28, 58
