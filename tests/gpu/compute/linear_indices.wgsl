@group(0) @binding(0) var<storage, read_write> by_invocation: array<u32>;
@group(0) @binding(1) var<storage, read_write> by_workgroup: array<u32>;

@compute @workgroup_size(2, 3, 2)
fn main(@builtin(global_invocation_index) i: u32, @builtin(global_invocation_id) id: vec3u,
        @builtin(workgroup_index) group: u32, @builtin(workgroup_id) group_id: vec3u) {
  by_invocation[id.x + id.y * 6 + id.z * 36] = i;
  by_workgroup[group_id.x + group_id.y * 3 + group_id.z * 6] = group;
}

// buffer: by_invocation size=576
// buffer: by_workgroup size=48
// dispatch: workgroups=3x2x2
// expect: by_invocation = 0..143
// expect: by_workgroup = 0..11
