// args: --base-workgroup-id 0 --dump-after workgroup-base

@compute @workgroup_size(8, 4, 2)
fn main(@builtin(global_invocation_id) global: vec3u, @builtin(workgroup_id) group: vec3u,
        @builtin(local_invocation_id) local: vec3u, @builtin(local_invocation_index) index: u32) {}
