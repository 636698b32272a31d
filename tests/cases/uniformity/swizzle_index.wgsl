// The index into a view decides which component changes.

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_id) id: vec3u) {
  var v: vec3u;
  v.zy[id.x] = 1;
  if v.y == 0 { workgroupBarrier(); }
}

// error@7:17+16: 'workgroupBarrier' needs uniform control flow
// note@7:6+8: this branch depends on 'v'
// note@6:3+10: 'v' depends on 'id', which differs between invocations
// note: call it before the branch, or make the condition uniform
