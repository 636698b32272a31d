// The viewport allows any depth, so it is the shader that clamps.

// args: --clamp-frag-depth 4

var<immediate> step: f32;

@vertex
fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0, 1);
}

@fragment
fn shade(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 {
  if at.x > 3 { return 1; }
  return floor(at.x) * step;
}

// texture: depths format=depth32float size=4x1
// push: f32 0.25, 0.125 0.75
// draw: depth=depths
// expect: depths = 0.125 0.25 0.5 0.75
