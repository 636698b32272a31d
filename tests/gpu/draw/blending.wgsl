// The second source weighs the first against what the target holds.

enable dual_source_blending;

struct Sources {
  @location(0) @blend_src(0) color: vec4f,
  @location(0) @blend_src(1) weight: vec4f,
}

@vertex
fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0, 1);
}

@fragment
fn shade() -> Sources {
  return Sources(vec4(200.0 / 255), vec4(0, 0.25, 0.5, 1));
}

// texture: target format=rgba8unorm = 40 40 40 40
// draw: color=target blend=src1,one-minus-src1
// expect: target tolerance=1 = 40 80 120 200
