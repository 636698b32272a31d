// A triangle at a depth of 0.5 passes the depth test at one pixel of two. On a multisampled target
// it covers the one sample in four that the mask keeps.

@vertex
fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0.5, 1);
}

struct Fragment {
  @location(0) color: vec4f,
  @builtin(sample_mask) mask: u32,
}

@fragment
fn shade() -> Fragment {
  return Fragment(vec4(1), 1);
}

// texture: color format=r8unorm size=2x1
// texture: depth format=depth32float size=2x1 = 0.25 0.75
// draw: color=color depth=depth depth_compare=less
// expect: color = 0 255
// expect: depth = 0.25 0.5

// texture: samples format=rgba8unorm samples=4
// draw: color=samples
// expect: samples = 63|64*4
