// textureGather gives the texels (0, 1), (1, 1), (1, 0) and (0, 0) of a square. Each channel holds
// its place in its texture's values.

@group(0) @binding(0) var color: texture_2d<f32>;
@group(0) @binding(1) var flat: texture_2d<i32>;
@group(0) @binding(2) var layers: texture_2d_array<u32>;
@group(0) @binding(3) var cube: texture_cube<f32>;
@group(0) @binding(4) var cubes: texture_cube_array<f32>;
@group(1) @binding(0) var s: sampler;
@group(1) @binding(1) var<storage, read_write> out: array<vec4i, 11>;

@compute @workgroup_size(1) fn main() {
  const middle = vec2(0.5);
  out = array(
    vec4i(textureGather(0, color, s, middle)),
    vec4i(textureGather(1u, color, s, middle)),
    vec4i(textureGather(2, color, s, middle)),
    vec4i(textureGather(3, color, s, middle)),

    textureGather(0, flat, s, middle),
    textureGather(0, flat, s, middle, vec2(1, -1)),
    textureGather(3, flat, s, middle),  // a missing alpha is 1
    vec4i(textureGather(0, layers, s, middle, 1)),
    vec4i(textureGather(0, layers, s, middle, 1, vec2(1, -1))),
    vec4i(textureGather(0, cube, s, vec3(0, 0, 1))),
    vec4i(textureGather(0, cubes, s, vec3(0, 0, 1), 1)),
  );
}

// texture: color size=2x2 = 0..15
// texture: flat format=r32sint size=4x4 levels=2 = 0..19
// texture: layers format=r32uint size=4x4 layers=2 = 0..31
// texture: cube format=r32float size=2x2 = 0..23
// texture: cubes format=r32float size=2x2 layers=12 = 0..47
// sampler: s
// buffer: out size=176
// dispatch:
// expect: out = 8 12 4 0, 9 13 5 1, 10 14 6 2, 11 15 7 3,
//   9 10 6 5, 6 7 3 2, 1*4, 25 26 22 21, 22 23 19 18, 18 19 17 16, 42 43 41 40
