// args: --dump-after linear-indices
@group(0) @binding(0) var<storage, read_write> result: array<u32>;

@compute @workgroup_size(4, 2, 3)
fn main(@builtin(global_invocation_index) i: u32, @builtin(workgroup_index) group: u32,
        @builtin(workgroup_id) id: vec3u) {
  result[i] = group + id.x;
}
