// The sizes of depth textures.

@group(0) @binding(0) var flat: texture_depth_2d;
@group(0) @binding(1) var layers: texture_depth_2d_array;
@group(0) @binding(2) var cube: texture_depth_cube;
@group(0) @binding(3) var cubes: texture_depth_cube_array;
@group(0) @binding(4) var multi: texture_depth_multisampled_2d;
@group(1) @binding(0) var<storage, read_write> out: array<vec4u, 7>;

@compute @workgroup_size(1) fn main() {
  out = array(
    vec4(textureDimensions(flat), textureNumLevels(flat), 0),
    vec4(textureDimensions(layers), textureNumLevels(layers), textureNumLayers(layers)),
    vec4(textureDimensions(flat, 1), textureDimensions(layers, 1)),
    vec4(textureDimensions(cube), textureNumLevels(cube), 0),
    vec4(textureDimensions(cubes), textureNumLevels(cubes), textureNumLayers(cubes)),
    vec4(textureDimensions(cube, 1), textureDimensions(cubes, 1)),
    vec4(textureDimensions(multi), textureNumSamples(multi), 0),
  );
}

// texture: flat size=12x5 levels=3
// texture: layers size=6x4 layers=5 levels=2
// texture: cube size=8x8 levels=4
// texture: cubes size=4x4 layers=18 levels=2
// texture: multi size=3x2
// buffer: out size=112
// dispatch:
// expect: out = 12 5 3 0, 6 4 2 5, 6 2 3 2, 8 8 4 0, 4 4 2 3, 4 4 2 2, 3 2 4 0
