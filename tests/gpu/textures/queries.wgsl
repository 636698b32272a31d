// The sizes of sampled textures. A level that is out of range counts as the last.

@group(0) @binding(0) var line: texture_1d<f32>;
@group(0) @binding(1) var flat: texture_2d<u32>;
@group(0) @binding(2) var layers: texture_2d_array<i32>;
@group(0) @binding(3) var volume: texture_3d<f32>;
@group(0) @binding(4) var cube: texture_cube<f32>;
@group(0) @binding(5) var cubes: texture_cube_array<f32>;
@group(0) @binding(6) var multi: texture_multisampled_2d<f32>;
@group(1) @binding(0) var<storage, read_write> out: array<vec4u, 12>;

@compute @workgroup_size(1) fn main() {
  out = array(
    vec4(textureDimensions(line), textureDimensions(line, 0), textureNumLevels(line), 0),
    vec4(textureDimensions(flat), textureNumLevels(flat), 0),
    vec4(textureDimensions(flat, 1), textureDimensions(flat, 9u)),
    vec4(textureDimensions(layers), textureNumLevels(layers), textureNumLayers(layers)),
    vec4(textureDimensions(layers, 1), textureDimensions(layers, -1)),
    vec4(textureDimensions(volume), textureNumLevels(volume)),
    vec4(textureDimensions(volume, 1), 0),
    vec4(textureDimensions(cube), textureNumLevels(cube), 0),
    vec4(textureDimensions(cube, 2), 0, 0),
    vec4(textureDimensions(cubes), textureNumLevels(cubes), textureNumLayers(cubes)),
    vec4(textureDimensions(cubes, 1), 0, 0),
    vec4(textureDimensions(multi), textureNumSamples(multi), 0),
  );
}

// texture: line size=7
// texture: flat size=12x5 levels=3
// texture: layers size=6x4 layers=5 levels=2
// texture: volume size=8x6x4 levels=2
// texture: cube size=8x8 levels=4
// texture: cubes size=4x4 layers=18 levels=2
// texture: multi size=3x2
// buffer: out size=192
// dispatch:
// expect: out = 7 7 1 0, 12 5 3 0, 6 2 3 1, 6 4 2 5, 3 2 3 2, 8 6 4 2, 4 3 2 0,
//   8 8 4 0, 2 2 0 0, 4 4 2 3, 2 2 0 0, 3 2 4 0
