// Only inputs are zeroed, and a division by one stays a run-time operation.

// args: --zero-builtin instance_index,position,front_facing,sample_mask --dump-after zero-builtins

struct Corner { @builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32 }

@vertex
fn place(corner: Corner) -> @builtin(position) vec4f {
  return vec4(f32(7 / corner.instance + corner.vertex));
}

@fragment
fn shade(@builtin(position) at: vec4f, @builtin(front_facing) front: bool,
         @builtin(sample_mask) covered: u32) -> @builtin(sample_mask) u32 {
  return select(covered, u32(at.x), front);
}
