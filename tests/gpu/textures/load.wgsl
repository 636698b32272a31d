// textureLoad, in range and out of it. WGSL allows any texel for the second, and woad takes the last
// along each axis that is out. Each texel holds its place in its texture's values.

@group(0) @binding(0) var line: texture_1d<u32>;
@group(0) @binding(1) var flat: texture_2d<i32>;
@group(0) @binding(2) var layers: texture_2d_array<f32>;
@group(0) @binding(3) var volume: texture_3d<u32>;
@group(0) @binding(4) var depth: texture_depth_2d;
@group(0) @binding(5) var depths: texture_depth_2d_array;
@group(1) @binding(0) var<uniform> n: i32;
@group(1) @binding(1) var<storage, read_write> out: array<u32, 14>;

fn place(depth: f32) -> u32 { return u32(round(depth * 65535)); }

@compute @workgroup_size(1) fn main() {
  out = array(
    textureLoad(line, n, 0).r,
    textureLoad(line, 2u, n - 1).r,
    u32(textureLoad(flat, vec2(n, 2), 0).r),
    u32(textureLoad(flat, vec2u(0, u32(n)), 1u).r),
    u32(textureLoad(flat, vec2(1), n).r),
    u32(textureLoad(layers, vec2(2, n), 1u, 0).r),
    u32(textureLoad(layers, vec2u(2, 0), n, 0).r),
    u32(textureLoad(layers, vec2(1, 0), 2, n).r),
    textureLoad(volume, vec3(1, 2, n), 0).r,
    textureLoad(volume, vec3(0, 1, 1), n).r,
    place(textureLoad(depth, vec2(n, 2), 0)),
    place(textureLoad(depth, vec2(1), n)),
    place(textureLoad(depths, vec2(2, 0), n, 0)),
    place(textureLoad(depths, vec2(n), 2, n)),
  );
}

// texture: line format=r32uint size=4 = 0..3
// texture: flat format=r32sint size=4x4 levels=3 = 0..20
// texture: layers format=r32float size=4x4 layers=3 levels=2 = 0..59
// texture: volume format=r32uint size=4x4x4 levels=2 = 0..71
// texture: depth format=depth16unorm size=4x4 levels=3 = 0..20
// texture: depths format=depth16unorm size=4x4 layers=3 levels=2 = 0..59
// buffer: out size=56
// buffer: n = i32 1
// dispatch:
// expect: out = 1 2, 9 18 19, 22 18 57, 25 70, 9 19, 18 59
// buffer: n = i32 4
// dispatch:
// expect: out = 3 2, 11 18 20, 30 34 57, 57 70, 11 20, 34 59
// buffer: n = i32 -2147483647
// dispatch:
// expect: out = 3 2, 11 18 20, 30 34 57, 57 70, 11 20, 34 59
