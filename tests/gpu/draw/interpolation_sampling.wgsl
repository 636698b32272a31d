// `x` runs from 0 to 1 across a pixel whose four samples lie at 3/8, 7/8, 1/8 and 5/8. The triangle
// starts at 3/4, so it covers the second sample, and not the centre.
//
// Each entry point has its own module. SwiftShader shades each sample if any entry point of a module
// asks for that, and Vulkan then lets it interpolate `center` anywhere in the pixel.

// args: --workaround one-entry-point

struct Varying {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(perspective, center) center: f32,
  @location(1) @interpolate(linear, centroid) centroid: f32,
}

struct Sampled {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(perspective, sample) x: f32,
}

fn place(i: u32) -> vec4f { return vec4(array(vec2f(0.5, -9), vec2f(9, 0), vec2f(0.5, 9))[i], 0, 1); }

@vertex
fn corner(@builtin(vertex_index) i: u32) -> Varying {
  let x = place(i).x / 2 + 0.5;
  return Varying(place(i), x, x);
}

@vertex
fn sampled_corner(@builtin(vertex_index) i: u32) -> Sampled {
  return Sampled(place(i), place(i).x / 2 + 0.5);
}

@group(0) @binding(0) var<storage, read_write> seen: array<f32, 3>;

@fragment
fn once(in: Varying) -> @location(0) vec4f {
  seen[0] = in.center;
  seen[1] = in.centroid;
  return vec4f();
}

@fragment
fn each_sample(in: Sampled) -> @location(0) vec4f {
  seen[2] = in.x;
  return vec4f();
}

// buffer: seen = f32 -1*3
// texture: target samples=4
// draw: corner once color=target
// draw: sampled_corner each_sample color=target
// expect: seen = f32 0.5~0.01 0.875~0.125 0.875~0.01
