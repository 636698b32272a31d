// Y is 4 by 2 and UV is 2 by 1, at slots that the host chose. The sampler wraps around, so each
// plane needs its own clamp. The matrix gives (y + 2v - 1, y - u - v + 1, y + 4u - 2).
// args: --remap 0:0=2:1 --remap-external 0:0=2:0,0:7

@group(0) @binding(0) var video: texture_external;
@group(1) @binding(0) var linear: sampler;
@group(1) @binding(1) var<storage, read_write> out: array<vec4f, 4>;

@compute @workgroup_size(1) fn main() {
  out = array(
    textureLoad(video, vec2(1, 1)),
    textureLoad(video, vec2(2, 0)),
    textureSampleBaseClampToEdge(video, linear, vec2(0)),
    textureSampleBaseClampToEdge(video, linear, vec2(0.5, 0.25)),
  );
}

// texture: video slot=2:1 format=r32float size=4x2 = 0 1/8 2/8 3/8, 4/8 5/8 6/8 7/8
// texture: second_plane slot=2:0 format=rg32float size=2x1 = 1/2 3/4, 1/4 1/2
// buffer: parameters slot=0:7 usage=uniform = f32 1 0 2 -1, 1 -1 -1 1, 1 4 0 -2, 0*28,
//   1 0, 0 1, 0 0,
//   1 0, 0 1, 0 0,
//   0.125 0.25 0.875 0.75, 0.25 0.5 0.75 0.5,
//   u32 4 2, f32 0.5 0.5, u32 2 1 0 0
// sampler: linear filter=linear address=repeat
// buffer: out size=64
// dispatch:
// expect: out tolerance=0.001 = f32 9/8 3/8 5/8 1, 1/4 1/2 -3/4 1, 1/2 -1/4 0 1, 7/16 3/16 -5/16 1
