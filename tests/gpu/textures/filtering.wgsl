// All four channels, between texels and between levels, with a sampler that wraps around.

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
@group(0) @binding(2) var<storage, read_write> out: array<vec4f, 7>;

@compute @workgroup_size(1) fn main() {
  out = array(
    textureSampleLevel(image, s, vec2(0.375, 0.25), 0),
    textureSampleLevel(image, s, vec2(0.25), 0.25),
    textureSampleLevel(image, s, vec2(0, 0.25), 0),
    textureSampleLevel(image, s, vec2(0.25), 0, vec2(-8, 7)),  // the offset comes before wrapping

    // These stay half a texel inside, so nothing wraps.
    textureSampleBaseClampToEdge(image, s, vec2(0, 0.25)),
    textureSampleBaseClampToEdge(image, s, vec2(7.25, -3)),
    textureSampleBaseClampToEdge(image, s, vec2(0.5, 1)),
  );
}

// texture: image size=2x2 levels=2 = 0..19
// sampler: s filter=linear mipmap=linear address=repeat
// buffer: out size=112
// dispatch:
// expect: out tolerance=0.05 = f32 1..4, 4..7, 2..5, 8..11,
//   0..3, 4..7, 10..13
