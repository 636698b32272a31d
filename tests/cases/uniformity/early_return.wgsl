@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let index = id.x;
  if index >= 100 {
    return;
  }
  workgroupBarrier();
//^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // note@5:5+6: some invocations may take this 'return' while others do not
  // note@4:6+12: this branch depends on 'index'
  // note@3:7+5: 'index' depends on 'id', which differs between invocations
  // note: call it before the branch, or make the condition uniform
}
