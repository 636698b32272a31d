// A bias is clamped to [-16, 15.99]. Each level of the texture holds its number, and each
// bias in the buffer is replaced by the level that it leads to.

@group(0) @binding(0) var levels: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
@group(0) @binding(2) var<storage, read_write> biased: vec2f;

@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0, 1);
}

@fragment fn main(@builtin(position) position: vec4f) {
  let uv = (position.xy - 0.5) / 4;  // at level 0
  biased = vec2(textureSampleBias(levels, s, uv * 0x1p-15, biased.x).r,
                         textureSampleBias(levels, s, uv * 0x1p17, biased.y).r);
}

// device: maxSamplerLodBias=16
// texture: levels format=r32float size=4x4 levels=3 = 0*16 1*4 2
// sampler: s
// buffer: biased = f32 100 -100
// draw:
// expect: biased = f32 1 1
