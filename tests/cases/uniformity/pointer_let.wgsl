// A pointer keeps the index that it was made with.
@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  var values: array<u32, 64>;
  var index = 0u;
  let first = &values[index];
  index = lane;
  let own = &values[index];
  index = 0;
  if *first > 0 { workgroupBarrier(); }
  if *own > 0 { workgroupBarrier(); }
  //            ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^^^^^ note: this branch depends on 'own'
  // note@8:7+3: 'own' depends on 'index'
  // note@7:3+5: 'index' depends on 'lane', which differs between invocations
  // note: call it before the branch, or make the condition uniform
}
