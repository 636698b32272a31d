// Under per-sample shading, `position` is still that of the pixel's centre. The target has one pixel,
// across which z and w change along both axes.

struct Varying {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(linear, sample) x: f32,
}

@vertex
fn corner(@builtin(vertex_index) i: u32) -> Varying {
  let at = vec2f(vec2(i % 2, i / 2)) * 2 - 1;
  let w = 1 / (0.75 + at.x / 4 + at.y / 8);
  return Varying(vec4(at, 0.5 + at.x / 8 - at.y / 16, 1) * w, at.x / 2 + 0.5);
}

@group(0) @binding(0) var<storage, read_write> seen: array<vec4f, 4>;

// The four samples lie at 1/8, 3/8, 5/8 and 7/8 of the way across.
@fragment
fn each_sample(in: Varying) -> @location(0) vec4f {
  seen[u32(in.x * 4)] = in.position;
  return vec4f();
}

// buffer: seen = f32 -1*16
// texture: target samples=4

// SwiftShader's own z is that of a fixed place near the centre.
// args:
// draw: corner each_sample topology=triangle-strip count=4 color=target depth_range=0.5,1
// expect: seen = f32 (0.5 0.5 0.75~0.01 0.75~0.001)*4

// args: --position-location 1
// draw: corner each_sample topology=triangle-strip count=4 color=target
// expect: seen tolerance=0.001 = f32 (0.5 0.5 0.5 0.75)*4

// args: --position-location 1 --clamp-frag-depth 0
// push: f32 0.5 1
// draw: corner each_sample topology=triangle-strip count=4 color=target depth_range=0.5,1
// expect: seen tolerance=0.001 = f32 (0.5 0.5 0.75 0.75)*4
