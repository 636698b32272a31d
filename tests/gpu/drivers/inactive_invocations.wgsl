// An invocation that reads one which is not active gets its own value, or the first active one's from
// a shuffle by id, or zero from a broadcast.
enable subgroups;
diagnostic(off, subgroup_uniformity);
@group(0) @binding(0) var<storage, read_write> data: array<vec4u, 4>;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) id: u32) {
  let own = id + 10;
  if id == 1 { return; }
  data[id] = vec4(subgroupShuffle(own, 1), subgroupShuffleXor(own, 1) + subgroupShuffleXor(own, 16) * 100, subgroupShuffleUp(own, 1),
                  subgroupBroadcast(own, 100) + quadSwapY(own) * 100);
}

// buffer: data = 0*16
// dispatch:
// expect: data = 10 1010 10|13 1200, 0 0 0 0, 10 1213 12 1000, 10 1312 12 1300
