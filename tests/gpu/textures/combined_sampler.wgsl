// A texture and a sampler in one slot are a combined image sampler. Either half works alone too.
// args: --remap 0:0=1:3 --remap 0:1=1:3 --remap 0:3=0:0

@group(0) @binding(0) var ramp: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
@group(0) @binding(2) var other: texture_2d<f32>;
@group(0) @binding(3) var<storage, read_write> out: vec3f;

@compute @workgroup_size(1) fn main() {
  out = vec3(textureSampleLevel(ramp, linear, vec2(0.5), 0).r, textureLoad(ramp, vec2(1, 0), 0).r,
             textureSampleLevel(other, linear, vec2(0.5), 0).r);
}

// texture: ramp slot=1:3 format=r32float size=2x1 = 2 4
// sampler: linear slot=1:3 filter=linear
// texture: other format=r32float size=2x1 = 10 20
// buffer: out slot=0:0 size=12
// dispatch:
// expect: out = f32 3 4 15
