// One triangle that covers the screen.

@vertex
fn main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0, 1);
}
