// Entry points with one variable share a block. One with no variable has its own, and a variable
// whose users need nothing from the host stays as it is.

// args: --index-base immediate:36 --clamp-frag-depth 20 --num-workgroups 44 --dump-after merge-push-constants

struct Tint { color: vec3f, depth: f32 }

var<immediate> tint: Tint;
var<immediate> count: u32;

fn depth_of(data: ptr<immediate, Tint>) -> f32 { return data.depth; }

@vertex
fn place(@builtin(instance_index) i: u32) -> @builtin(position) vec4f {
  return vec4(f32(i), 0, depth_of(&tint), 1);
}

@fragment
fn sink() -> @builtin(frag_depth) f32 { return depth_of(&tint); }

@fragment
fn paint() -> @location(0) vec3f {
  let whole = tint;
  return whole.color;
}

@fragment
fn tally() -> @location(0) u32 { return count; }

@compute @workgroup_size(1)
fn measure(@builtin(num_workgroups) size: vec3u) {}
