// A view of all of one element is not a view of the whole variable.

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_id) id: vec3u) {
  var v = array(id, id);
  v[0].zyx = vec3(0);
  if v[0].x == 0 { workgroupBarrier(); }
}

// error@7:20+16: 'workgroupBarrier' needs uniform control flow
// note@7:6+11: this branch depends on 'v'
// note@5:7+1: 'v' depends on 'id', which differs between invocations
// note: call it before the branch, or make the condition uniform
