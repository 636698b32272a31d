// A compound assignment reads the view, even a full one.

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_id) id: vec3u) {
  var v = id;
  v.zyx *= 0;
  if v.x == 0 { workgroupBarrier(); }
}

// error@7:17+16: 'workgroupBarrier' needs uniform control flow
// note@7:6+8: this branch depends on 'v'
// note@6:3+5: 'v' depends on 'v'
// note@5:7+1: 'v' depends on 'id', which differs between invocations
// note: call it before the branch, or make the condition uniform
