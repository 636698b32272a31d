// Workgroup memory is still zeroed in full when the invocations all see an index of 0.

// args: --zero-builtin local_invocation_index
// args: --zero-builtin local_invocation_id --derive-compute-ids=local-index

var<workgroup> tile: array<u32, 32>;
@group(0) @binding(0) var<storage, read_write> seen: array<u32, 32>;

@compute @workgroup_size(32)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) index: u32) {
  seen[id.x] = tile[id.x] + index + 1;
  tile[id.x] = 7;
}

// buffer: seen = 0*32
// dispatch:
// dispatch:
// expect: seen = 1*32
