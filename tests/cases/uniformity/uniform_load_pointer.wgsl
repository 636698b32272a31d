var<workgroup> values: array<u32, 64>;

fn load(p: ptr<workgroup, u32>) -> u32 {
  return workgroupUniformLoad(p);
  //                          ^ error: this argument of 'workgroupUniformLoad' must be uniform
  //                          ^ note: this argument depends on the parameter 'p'
  // note@17:12+13: this argument depends on 'lane', which differs between invocations
  // note: compute it from values that every invocation agrees on
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  if workgroupUniformLoad(&values[lane]) > 0 { workgroupBarrier(); }
  //                      ^^^^^^^^^^^^^ error: this argument of 'workgroupUniformLoad' must be uniform
  //                      ^^^^^^^^^^^^^ note: this argument depends on 'lane', which differs between invocations
  // note: compute it from values that every invocation agrees on
  _ = load(&values[lane]);
}
