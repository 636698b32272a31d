// Each sample gets its own depth, unless the shader's mask drops it: then it keeps its 0.

struct SampleIn {
  @builtin(sample_index) index: u32,
  @builtin(sample_mask) mask: u32,
}

struct SampleOut {
  @builtin(frag_depth) depth: f32,
  @builtin(sample_mask) mask: u32,
}

@vertex
fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0, 1);
}

@fragment
fn shade(@builtin(position) position: vec4f, in: SampleIn) -> SampleOut {
  let x = u32(position.x);
  return SampleOut(f32(x * 4 + in.index + 1) / 16, in.mask & select(0x5u, 0xeu, x == 1));
}

@group(0) @binding(0) var depths: texture_depth_multisampled_2d;
@group(0) @binding(1) var<storage, read_write> samples: array<f32, 8>;

@compute @workgroup_size(8)
fn read_samples(@builtin(local_invocation_index) i: u32) {
  samples[i] = textureLoad(depths, vec2(i / 4, 0), i % 4);
}

// texture: depths size=2x1
// buffer: samples = f32 -1*8
// draw: depth=depths
// dispatch:
// expect: samples = f32 1/16 0 3/16 0, 0 6/16 7/16 8/16
