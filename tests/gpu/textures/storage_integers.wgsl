// Integer formats keep their sign: the second texel becomes the first plus one.

@group(0) @binding(0) var a: texture_storage_1d<rgba8sint, read_write>;
@group(0) @binding(1) var b: texture_storage_1d<rgba8uint, read_write>;
@group(0) @binding(2) var c: texture_storage_1d<rg16sint, read_write>;
@group(0) @binding(3) var d: texture_storage_1d<rgba32uint, read_write>;
@group(0) @binding(4) var e: texture_storage_1d<rgb10a2uint, read_write>;
@group(1) @binding(0) var<storage, read_write> out: array<vec4i, 3>;

@compute @workgroup_size(1) fn main() {
  out = array(textureLoad(a, 0), vec4i(textureLoad(b, 0)), textureLoad(c, 0));
  textureStore(a, 1, textureLoad(a, 0) + 1);
  textureStore(b, 1, textureLoad(b, 0) + 1);
  textureStore(c, 1, textureLoad(c, 0) + 1);
  textureStore(d, 1, textureLoad(d, 0) + 1);
  textureStore(e, 1, textureLoad(e, 0) + 1);
}

// texture: a size=2 = -128 -1 0 126, 0*4
// texture: b size=2 = 0 127 128 254, 0*4
// texture: c size=2 = -32768 300, 0 0
// texture: d size=2 = 0xfffffffe 1 2 3, 0*4
// texture: e size=2 = 0x40300801, 0
// buffer: out size=48
// dispatch:
// expect: out = i32 -128 -1 0 126, 0 127 128 254, -32768 300 0 1
// expect: a offset=4 = -127 0 1 127
// expect: b offset=4 = 1 128 129 255
// expect: c offset=4 = -32767 301
// expect: d offset=16 = 0xffffffff 2 3 4
// expect: e offset=4 = 0x80400c02
