// What happens after a call affects the next iteration.
@compute @workgroup_size(64)
fn leaves(@builtin(local_invocation_index) lane: u32) {
  for (var i = 0u; i < 10; i++) {
    workgroupBarrier();
  //^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
    if lane > 7 { break; }
    //            ^^^^^ note: some invocations may take this 'break' while others do not
    // ^^^^^^^^ note: this branch depends on 'lane', which differs between invocations
    // note: call it outside the loop, or make the condition uniform
  }
}

@compute @workgroup_size(64)
fn skips(@builtin(local_invocation_index) lane: u32) {
  for (var i = 0u; i < 10; i++) {
    if lane > 7 { continue; }
    workgroupBarrier();
  //^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
    // note@17:19+8: some invocations may take this 'continue' while others do not
    // note@17:8+8: this branch depends on 'lane', which differs between invocations
    // note: call it before the branch, or make the condition uniform
  }
}

@compute @workgroup_size(64)
fn carries(@builtin(local_invocation_index) lane: u32) {
  var limit = 4u;
  var next = 4u;
  loop {
    workgroupBarrier();
  //^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
    continuing {
      limit = next;
      next = lane;
      break if limit > 2;
      //       ^^^^^^^^^ note: the end of the loop depends on 'limit'
      // note@34:7+5: 'limit' depends on 'next'
      // note@35:7+4: 'next' depends on 'lane', which differs between invocations
      // note: call it outside the loop, or make the condition uniform
    }
  }
}
