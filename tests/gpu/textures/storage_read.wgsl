// Read-only storage textures of each dimension: their sizes, and loads in range and out of it.

@group(0) @binding(0) var line: texture_storage_1d<r32uint, read>;
@group(0) @binding(1) var flat: texture_storage_2d<r32uint, read>;
@group(0) @binding(2) var layers: texture_storage_2d_array<r32uint, read>;
@group(0) @binding(3) var volume: texture_storage_3d<r32uint, read>;
@group(1) @binding(0) var<uniform> n: i32;
@group(1) @binding(1) var<storage, read_write> out: array<vec4u, 4>;

@compute @workgroup_size(1) fn main() {
  out = array(
    vec4(textureLoad(line, n).r, textureLoad(flat, vec2(n, 1)).r,
         textureLoad(layers, vec2u(1, 0), n).r, textureLoad(volume, vec3(1, 0, n)).r),
    vec4(textureDimensions(line), textureDimensions(flat), 0),
    vec4(textureDimensions(layers), textureNumLayers(layers), 0),
    vec4(textureDimensions(volume), 0),
  );
}

// texture: line size=4 = 0..3
// texture: flat size=3x2 = 0..5
// texture: layers size=2x1 layers=3 = 0..5
// texture: volume size=2x3x4 = 0..23
// buffer: out size=64
// buffer: n = i32 1
// dispatch:
// expect: out = 1 4 3 7, 4 3 2 0, 2 1 3 0, 2 3 4 0
// buffer: n = i32 4
// dispatch:
// expect: out = 3 5 5 19
// buffer: n = i32 -1
// dispatch:
// expect: out = 3 5 5 19
