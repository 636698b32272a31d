// Write-only storage textures of each dimension. A store that is out of range changes no texel.

@group(0) @binding(0) var line: texture_storage_1d<r32sint, write>;
@group(0) @binding(1) var flat: texture_storage_2d<r32sint, write>;
@group(0) @binding(2) var layers: texture_storage_2d_array<r32sint, write>;
@group(0) @binding(3) var volume: texture_storage_3d<r32sint, write>;
@group(1) @binding(0) var<uniform> n: i32;

@compute @workgroup_size(1) fn main() {
  let texel = vec4(n + 6);
  textureStore(line, n, texel);
  textureStore(flat, vec2(n, 0), texel);
  textureStore(layers, vec2u(0, u32(n)), 0, texel);
  textureStore(layers, vec2u(1, 0), n, texel);
  textureStore(volume, vec3(0, 1, n), texel);
}

// texture: line size=2
// texture: flat size=2x2
// texture: layers size=2x2 layers=2
// texture: volume size=2x2x2
// buffer: n = i32 1
// dispatch:
// buffer: n = i32 2
// dispatch:
// buffer: n = i32 -1
// dispatch:
// expect: line = 0 7
// expect: flat = 0 7 0 0
// expect: layers = 0 0 7 0, 0 7 0 0
// expect: volume = 0 0 0 0, 0 0 7 0
