// Filtering between two texels, and comparing with a depth.

@group(0) @binding(0) var ramp: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var shadow: texture_depth_2d;
@group(0) @binding(3) var is_nearer: sampler_comparison;
@group(0) @binding(4) var<storage, read_write> out: vec3f;

@compute @workgroup_size(1)
fn main() {
  out.x = textureSampleLevel(ramp, bilinear, vec2(0.5), 0).r;
  out.y = textureSampleCompareLevel(shadow, is_nearer, vec2(0.5), 0.25);
  out.z = textureSampleCompareLevel(shadow, is_nearer, vec2(0.5), 0.75);
}

// texture: ramp format=r8unorm size=2x1 = 0 102
// texture: shadow = 0.5
// sampler: is_nearer
// buffer: out = f32 -1*3

// args:
// sampler: bilinear filter=linear
// dispatch:
// expect: out = f32 0.2~0.005 1 0

// args: --remap 0:1=0:0
// sampler: bilinear filter=linear slot=0:0
// dispatch:
// expect: out = f32 0.2~0.005 1 0
