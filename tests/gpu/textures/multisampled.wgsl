// Each sample is drawn as 10 * x + its index + 1, and read back in range and out of it.

struct Targets {
  @location(0) real: f32,
  @location(1) whole: i32,
  @builtin(frag_depth) depth: f32,
}

@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0, 1);
}

@fragment fn mark(@builtin(position) position: vec4f, @builtin(sample_index) i: u32) -> Targets {
  let value = 10 * floor(position.x) + f32(i) + 1;
  return Targets(value, i32(value), value / 16);
}

@group(0) @binding(0) var reals: texture_multisampled_2d<f32>;
@group(0) @binding(1) var wholes: texture_multisampled_2d<i32>;
@group(0) @binding(2) var depths: texture_depth_multisampled_2d;
@group(0) @binding(3) var<storage, read_write> out: array<vec3f, 5>;

fn read(at: vec2i, sample: i32) -> vec3f {
  return vec3(textureLoad(reals, at, sample).r, f32(textureLoad(wholes, at, u32(sample)).r),
              textureLoad(depths, vec2u(at), sample) * 16);
}

@compute @workgroup_size(1) fn main() {
  out = array(read(vec2(0), 0), read(vec2(1, 0), 2), read(vec2(0), 4), read(vec2(0), -1),
              read(vec2(2, -1), 1));
}

// texture: reals format=r32float size=2x1
// texture: wholes format=r32sint size=2x1
// texture: depths size=2x1
// buffer: out size=80
// draw: color=reals,wholes depth=depths
// dispatch:
// expect: out = f32 1*3 _, 13*3 _, 4*3 _, 4*3 _, 12*3
