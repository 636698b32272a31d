// In each format the first texel is loaded, and the second stored. Missing channels read as
// (0, 0, 1). The bytes of bgra8unorm have blue first, in the RGBA view that it is bound through.

// args: --bgra-as-rgba

@group(0) @binding(0) var rgba: texture_storage_1d<rgba8unorm, read_write>;
@group(0) @binding(1) var bgra: texture_storage_1d<bgra8unorm, read_write>;
@group(0) @binding(2) var snorm8: texture_storage_1d<rgba8snorm, read_write>;
@group(0) @binding(3) var half: texture_storage_1d<rgba16float, read_write>;
@group(0) @binding(4) var pair: texture_storage_1d<rg32float, read_write>;
@group(0) @binding(5) var single: texture_storage_1d<r16unorm, read_write>;
@group(0) @binding(6) var tens: texture_storage_1d<rgb10a2unorm, read_write>;
@group(0) @binding(7) var elevens: texture_storage_1d<rg11b10ufloat, read_write>;
@group(1) @binding(0) var<storage, read_write> out: array<vec4f, 8>;

@compute @workgroup_size(1) fn main() {
  out = array(textureLoad(rgba, 0), textureLoad(bgra, 0), textureLoad(snorm8, 0),
              textureLoad(half, 0), textureLoad(pair, 0), textureLoad(single, 0),
              textureLoad(tens, 0), textureLoad(elevens, 0));
  textureStore(rgba, 1, vec4(0.2, 0.4, 2, -1));
  textureStore(bgra, 1, vec4(0.2, 0.4, 2, -1));
  textureStore(snorm8, 1, vec4(0.0, 1, 2, -1));
  textureStore(half, 1, vec4(0.5, -2, 1024, 3));
  textureStore(pair, 1, vec4(0.1, -7, 8, 9));
  textureStore(single, 1, vec4(0.2));
  textureStore(tens, 1, vec4(0.0, 1, 0, 1));
  textureStore(elevens, 1, vec4(2.0, 0, 1, 0));
}

// texture: rgba size=2 = 0 51 102 255, 0*4
// texture: bgra format=rgba8unorm size=2 = 0 51 102 255, 0*4
// texture: snorm8 size=2 = 127 -127 -128 0, 0*4
// texture: half size=2 = 1.5 -3 0.25 100, 0*4
// texture: pair size=2 = 5 6, 0 0
// texture: single size=2 = 65535, 0
// texture: tens size=2 = 0x400003ff, 0
// texture: elevens size=2 = 0x002003c0, 0
// buffer: out size=128
// dispatch:
// expect: out tolerance=1e-6 = f32 0 0.2 0.4 1, 0.4 0.2 0 1, 1 -1 -1 0, 1.5 -3 0.25 100,
//   5 6 0 1, 1 0 0 1, 1 0 0 1/3, 1 2 0 1
// expect: rgba offset=4 = 51 102 255 0
// expect: bgra offset=4 = 255 102 51 0
// expect: snorm8 offset=4 = 0 127 127 -127
// expect: half offset=8 = 0.5 -2 1024 3
// expect: pair offset=8 = 0.1 -7
// expect: single offset=2 = 13107
// expect: tens offset=4 = 0xc00ffc00
// expect: elevens offset=4 = 0x78000400
