// args: --dump-after zero-workgroup
override count = 100;
struct Bins { total: atomic<u32>, counts: array<atomic<i32>, 64>, small: array<f32, 4> }
var<workgroup> flag: bool;
var<workgroup> tile: array<array<f32, 32>, 8>;
var<workgroup> line: array<vec2f, 256>;
var<workgroup> sized: array<u32, count>;
var<workgroup> bins: array<Bins, 2>;
var<workgroup> exact: array<u32, 64>;

fn touch() { _ = &tile; _ = &line; _ = &sized; _ = &bins; _ = &exact; }

@compute @workgroup_size(8, 8) fn all_of_them() { flag = true; touch(); }
@compute @workgroup_size(4) fn one(@builtin(local_invocation_index) i: u32) { flag = i == 0; }
@compute @workgroup_size(4) fn none() {}
