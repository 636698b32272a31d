// The high half, in `y`, decides first, and both halves are unsigned.

enable atomic_vec2u_min_max;

struct Extremes { count: u32, least: atomic<vec2u>, most: array<atomic<vec2u>, 2> }

@group(0) @binding(0) var<storage, read_write> out: Extremes;
@group(0) @binding(1) var<storage> values: array<vec2u, 4>;

fn keep_most(p: ptr<storage, atomic<vec2u>, read_write>, value: vec2u) { atomicStoreMax(p, value); }

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  atomicStoreMin(&out.least, values[i]);
  keep_most(&out.most[i / 2], values[i]);
}

// buffer: values = 0xffffffff 1,  0 2,  7 0x80000000,  0x80000000 1
// buffer: out = 9 9,  0xffffffff 0xffffffff,  0 0,  0 0
// dispatch:
// expect: out = 9 9,  0x80000000 1,  0 2,  7 0x80000000
