// A colour goes through both pieces of each transfer function, and keeps its signs:
//
//                                                     (0.5, -0.125, -1)
//   |v| < 0.25 ? 3|v| + 0.125 : (2|v| + 1)^2 + 0.5    (4.5, -0.5, -9.5)
//   (b, 2r, g)                                        (-9.5, 9, -0.5)
//   |v| < 1 ? 4|v| + 0.25 : (|v| - 0.5)^0.5 + 1       (-4, 3.9155, -2.25)

@group(0) @binding(0) var video: texture_external;
@group(1) @binding(0) var s: sampler;
@group(1) @binding(1) var<storage, read_write> out: array<vec4f, 2>;

@compute @workgroup_size(1) fn main() {
  out = array(textureLoad(video, vec2(0)), textureSampleBaseClampToEdge(video, s, vec2(0.5)));
}

// texture: video = 0.5 -0.125 -1 0.25
// texture: second_plane slot=0:1 format=rg32float = -1 -0.125
// sampler: s
// buffer: out size=32

// One plane keeps its alpha.
// buffer: parameters slot=0:2 usage=uniform = f32 0*12,
//   2 2 1 3 0.25 0.5 0.125 0, 0 2 0 0, 0 0 1 0, 1 0 0 0, 0.5 1 -0.5 4 1 1 0.25 0,
//   (1 0 0 1 0 0)*2, 0.5*8, u32 1 1, f32 1 1, u32 1 0 0 0
// dispatch:
// expect: out tolerance=0.001 = f32 (-4 3.9155 -2.25 0.25)*2

// Two planes give the same colour as (y, v, u), and are opaque.
// buffer: parameters slot=0:2 usage=uniform = f32 1 0 0 0, 0 0 1 0, 0 1 0 0,
//   2 2 1 3 0.25 0.5 0.125 0, 0 2 0 0, 0 0 1 0, 1 0 0 0, 0.5 1 -0.5 4 1 1 0.25 0,
//   (1 0 0 1 0 0)*2, 0.5*8, u32 1 1, f32 1 1, u32 2 0 0 0
// dispatch:
// expect: out tolerance=0.001 = f32 (-4 3.9155 -2.25 1)*2
