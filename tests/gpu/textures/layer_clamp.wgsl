// Sampling clamps the layer, signed or unsigned. Each layer or face holds its number, from 1.

@group(0) @binding(0) var layers: texture_2d_array<f32>;
@group(0) @binding(1) var cubes: texture_cube_array<f32>;
@group(0) @binding(2) var s: sampler;
@group(0) @binding(3) var<uniform> layer: i32;
@group(0) @binding(4) var<storage, read_write> out: array<f32, 6>;

@compute @workgroup_size(1) fn main() {
  const ray = vec3(0, 1, 0);  // the third face
  out = array(
    textureSampleLevel(layers, s, vec2(0.5), layer, 0).r,
    textureGather(0, layers, s, vec2(0.5), layer).x,
    textureSampleLevel(cubes, s, ray, layer, 0).r,

    textureSampleLevel(layers, s, vec2(0.5), u32(layer), 0).r,
    textureGather(0, layers, s, vec2(0.5), u32(layer)).x,
    textureSampleLevel(cubes, s, ray, u32(layer), 0).r,
  );
}

// texture: layers format=r32float layers=3 = 1..3
// texture: cubes format=r32float layers=12 = 1..12
// sampler: s
// buffer: out size=24
// buffer: layer = i32 3
// dispatch:
// expect: out = f32 3 3 9, 3 3 9
// buffer: layer = i32 2147483647
// dispatch:
// expect: out = f32 3 3 9, 3 3 9
// buffer: layer = i32 -1
// dispatch:
// expect: out = f32 1 1 3, 3 3 9
