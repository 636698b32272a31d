// Entry points with different variables, and a function that two of them share, beside the host's
// values.

// args: --base-global-id 52 --num-workgroups 64
// args: --base-global-id 52 --num-workgroups 64 --target-env vulkan1.0
// args: --base-global-id 52 --num-workgroups 64 --target-env vulkan1.3

struct Shape { scale: f32, turn: mat2x2f, shift: vec3f }

var<immediate> shape: Shape;
var<immediate> count: u32;
@group(0) @binding(0) var<storage, read_write> results: array<f32, 4>;

fn mix_of(whole: Shape) -> f32 { return whole.scale + whole.turn[1].x + whole.shift.z; }
fn shape_mix() -> f32 { return mix_of(shape); }

@compute @workgroup_size(1)
fn with_base(@builtin(global_invocation_id) id: vec3u) { results[0] = shape_mix() + f32(id.y); }

@compute @workgroup_size(1)
fn plain() { results[1] = shape_mix(); }

@compute @workgroup_size(1)
fn other(@builtin(num_workgroups) size: vec3u) { results[2] = f32(count - 0x3f800000 + size.z); }

@compute @workgroup_size(1)
fn none(@builtin(global_invocation_id) id: vec3u) { results[3] = f32(id.z); }

// buffer: results = f32 0*4
// push: f32 1 0, 9 9 20 9, 0 0, 9 9 300 0, u32 0, 0 4000 5, 0 0 6
// dispatch: with_base
// dispatch: plain
// dispatch: other
// dispatch: none
// expect: results = f32 4321 321 6 5
