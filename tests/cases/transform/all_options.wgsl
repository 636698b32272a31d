// Every pipeline transform at once.

// args: --zero-builtin sample_index --index-base immediate:4 --clamp-frag-depth 12 --base-workgroup-id 20 --base-global-id 32 --num-workgroups 44 --derive-compute-ids --flip-y --point-size --discard emulate --dump-after sample-mask

var<immediate> scale: f32;
var<workgroup> total: atomic<u32>;
@group(0) @binding(0) var<storage, read_write> cells: array<f32>;

fn record(i: u32) { cells[i] = scale; }

@vertex
fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(f32(i) * scale);
}

@fragment
fn shade(@builtin(sample_index) sample: u32, @builtin(sample_mask) mask: u32)
    -> @builtin(frag_depth) f32 {
  if mask == 0 { discard; }
  record(sample);
  return scale;
}

@compute @workgroup_size(4, 2)
fn count(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_index) group: u32) {
  record(id.x + group + atomicAdd(&total, 1));
}
