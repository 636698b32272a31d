// A component of a view is read after its index is evaluated.

fn spoil(p: ptr<function, vec2u>, value: u32) -> u32 { p.x = value; return 0; }

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) id: u32) {
  var v: vec2u;
  if v.xx[spoil(&v, id)] == 0 { workgroupBarrier(); }
}

// error@8:33+16: 'workgroupBarrier' needs uniform control flow
// note@8:6+24: this branch depends on 'v'
// note@8:17+2: 'v' depends on 'id', which differs between invocations
// note: call it before the branch, or make the condition uniform
