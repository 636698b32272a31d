// Each workgroup sums its 64 inputs as a tree, and counts its odd ones in a variable that must
// start at zero, although the dispatch before it left other values in workgroup memory.

@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> results: array<vec2u>;

var<workgroup> sums: array<u32, 64>;
var<workgroup> odd_count: atomic<u32>;
var<workgroup> litter: array<u32, 256>;

@compute @workgroup_size(256)
fn fill(@builtin(local_invocation_index) i: u32) {
  litter[i] = 0xdeadbeef;
  workgroupBarrier();
  if i == 0 { results[0].x = litter[input[0]]; }
}

@compute @workgroup_size(64)
fn reduce(@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) group: vec3u) {
  sums[i] = input[group.x * 64 + i];
  atomicAdd(&odd_count, sums[i] & 1);
  for (var stride = 32u; stride > 0; stride >>= 1) {
    workgroupBarrier();
    if i < stride { sums[i] += sums[i + stride]; }
  }
  if i == 0 { results[group.x] = vec2(sums[0], atomicLoad(&odd_count)); }
}

// buffer: input = 1..64 3*64 10*64
// buffer: results size=24
// dispatch: fill
// dispatch: reduce workgroups=3
// expect: results = 2080 32, 192 64, 640 0
