// The picture is columns 1 and 2 of rows 0 to 2, turned a quarter clockwise:
//
//   9 5 1
//  10 6 2

@group(0) @binding(0) var video: texture_external;
@group(1) @binding(0) var linear: sampler;
@group(1) @binding(1) var<storage, read_write> out: array<f32, 10>;

fn load(t: texture_external, at: vec2i) -> f32 { return textureLoad(t, at).r; }

@compute @workgroup_size(1) fn main() {
  let size = vec2f(textureDimensions(video));
  out = array(
    size.x, size.y,
    load(video, vec2(0, 0)),
    load(video, vec2(1, 1)),
    textureLoad(video, vec2u(2, 0)).r,
    load(video, vec2(3, 2)),
    load(video, vec2(-1, 0)),
    textureSampleBaseClampToEdge(video, linear, vec2(0.5)).r,
    textureSampleBaseClampToEdge(video, linear, vec2(0)).r,
    textureSampleBaseClampToEdge(video, linear, vec2(5)).r,
  );
}

// The load's origin is a little off (1, 2), to be rounded.
// texture: video format=r32float size=4x4 levels=2 = 0..19
// texture: second_plane slot=0:1 = -1*4
// buffer: parameters slot=0:2 usage=uniform = f32 0*40,
//   0 -0.75, 0.5 0, 0.25 0.75,
//   0 -1, 1 0, 0.9 2.1,
//   0.375 0.125 0.625 0.625, 0*4,
//   u32 3 2, f32 1 1, u32 1 1 0 0
// sampler: linear filter=linear address=repeat
// buffer: out size=40
// dispatch:
// expect: out tolerance=0.01 = f32 3 2, 9 6 1 2 1, 5.5 9 2
