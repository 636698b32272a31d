// One texel from each shape of texture. Each texel holds its place in the texture's values.

@group(0) @binding(0) var line: texture_1d<u32>;
@group(0) @binding(1) var layered: texture_2d_array<u32>;
@group(0) @binding(2) var volume: texture_3d<u32>;
@group(0) @binding(3) var cube: texture_cube<f32>;
@group(0) @binding(4) var cubes: texture_cube_array<f32>;
@group(1) @binding(0) var nearest: sampler;
@group(3) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(1)
fn main() {
  out[0] = textureLoad(line, 2, 0).r;
  out[1] = textureLoad(layered, vec2(1, 0), 2, 0).r;
  out[2] = textureLoad(layered, vec2(0, 0), 1, 1).r;
  out[3] = textureLoad(volume, vec3(0, 1, 1), 0).r;
  out[4] = textureLoad(volume, vec3(0), 1).r;
  out[5] = u32(textureSampleLevel(cube, nearest, vec3(0, -1, 0), 0).r);
  out[6] = u32(textureSampleLevel(cubes, nearest, vec3(0, 0, 1), 1, 0).r);
}

// texture: line format=r32uint size=4 = 0..3
// texture: layered format=r32uint size=2x2 layers=3 levels=2 = 0..14
// texture: volume format=r32uint size=2x2x2 levels=2 = 0..8
// texture: cube format=r32float = 0..5
// texture: cubes format=r32float layers=12 = 0..11
// sampler: nearest
// buffer: out size=28
// dispatch:
// expect: out = 2 9 13 6 8 3 10
// expect: layered level=1 = 12 13 14
