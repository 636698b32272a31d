fn synchronize() {
  workgroupBarrier();
//^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
}

fn synchronize_if(wanted: bool) {
  if wanted { synchronize(); }
  //          ^^^^^^^^^^^ note: it is reached through this call of 'synchronize'
  // ^^^^^^ note: this branch depends on the parameter 'wanted'
}

fn synchronize_below(limit: u32) {
  synchronize_if(limit < 4);
  //             ^^^^^^^^^ note: this argument depends on the parameter 'limit'
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  synchronize_below(2);
  synchronize_below(lane);
  //                ^^^^ note: this argument depends on 'lane', which differs between invocations
  // note: call it before the branch, or make the condition uniform
}
