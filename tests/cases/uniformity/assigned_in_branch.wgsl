@compute @workgroup_size(64)
fn after_branch(@builtin(local_invocation_index) lane: u32) {
  var is_first = false;
  if lane == 0 { is_first = true; }
  if is_first { workgroupBarrier(); }
  //            ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^^^^^ note: this branch depends on 'is_first'
  // note@4:18+8: 'is_first' depends on which way a branch goes
  // note@4:6+9: this branch depends on 'lane', which differs between invocations
  // note: call it before the branch, or make the condition uniform
}

@compute @workgroup_size(64)
fn after_loop(@builtin(local_invocation_index) lane: u32) {
  var count = 0u;
  while count < lane { count++; }
  if count > 3 { workgroupBarrier(); }
  //             ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^^^^^^ note: this branch depends on 'count'
  // note@16:24+5: 'count' depends on when a loop ends
  // note@16:9+12: the end of the loop depends on 'lane', which differs between invocations
  // note: call it before the branch, or make the condition uniform
}
