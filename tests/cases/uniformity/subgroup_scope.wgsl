enable subgroups;

// A reduction and `subgroup_id` are uniform in a subgroup, but not in a workgroup.
@compute @workgroup_size(64)
fn main(@builtin(subgroup_id) id: u32, @builtin(subgroup_invocation_id) lane: u32) {
  if subgroupAny(id == 0) {
    _ = subgroupAdd(1);
    workgroupBarrier();
  //^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
    // note@6:6+20: this branch depends on the result of 'subgroupAny', which may differ between invocations
    // note: call it before the branch, or make the condition uniform
  }
  if lane == 0 { _ = subgroupAdd(1); }
  //                 ^^^^^^^^^^^ error: 'subgroupAdd' needs uniform control flow
  // ^^^^^^^^^ note: this branch depends on 'lane', which differs between invocations
  // note: call it before the branch, or allow this with '@diagnostic(off, subgroup_uniformity)'
  _ = subgroupShuffle(1, lane);
  _ = subgroupShuffleXor(1, lane);
  //                        ^^^^ error: this argument of 'subgroupShuffleXor' must be uniform
  //                        ^^^^ note: this argument depends on 'lane', which differs between invocations
  // note: compute it from values that every invocation agrees on
}
