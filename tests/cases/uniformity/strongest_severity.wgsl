// A warning in a branch does not hide an error in it.
@diagnostic(warning, derivative_uniformity)
fn lenient(x: f32) -> f32 { return dpdx(x); }
fn both(x: f32) -> f32 { return lenient(x) + dpdy(x); }
//                                           ^^^^ error: 'dpdy' needs uniform control flow

@fragment
fn main(@location(0) x: f32) {
  if x > 0 { _ = lenient(x) + both(x); }
  //                          ^^^^ note: it is reached through this call of 'both'
  // ^^^^^ note: this branch depends on 'x', which differs between invocations
  // note: call it before the branch, or allow this with '@diagnostic(off, derivative_uniformity)'
}
