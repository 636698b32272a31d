// args: --index-base zero --dump-after index-base

@vertex
fn main(@builtin(vertex_index) v: u32, @builtin(instance_index) i: u32) -> @builtin(position) vec4f {
  return vec4(f32(v), f32(i), 0, 1);
}
