struct Inputs {
  @builtin(local_invocation_index) lane: u32,
  @builtin(workgroup_id) group: vec3u,
}

@compute @workgroup_size(64)
fn main(inputs: Inputs) {
  if inputs.group.x == 0 { workgroupBarrier(); }
  //                       ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^^^^^^^^^^^^^^^^ note: this branch depends on 'inputs', which differs between invocations
  // note@3:26+5: a struct is judged as a whole: 'group' would be uniform as a parameter of its own
  // note: call it before the branch, or make the condition uniform
}
