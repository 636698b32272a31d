// The filter at the built-in call decides, not one around its caller.
@diagnostic(warning, derivative_uniformity)
fn slope(x: f32) -> f32 { return dpdx(x); }
//                               ^^^^ warning: 'dpdx' needs uniform control flow

@fragment
fn main(@location(0) x: f32) {
  if x > 0 @diagnostic(off, derivative_uniformity) { _ = slope(x); }
  //                                                     ^^^^^ note: it is reached through this call of 'slope'
  // ^^^^^ note: this branch depends on 'x', which differs between invocations
  // note: call it before the branch, or allow this with '@diagnostic(off, derivative_uniformity)'
  if x > 1 @diagnostic(info, derivative_uniformity) { _ = dpdy(x); }
  //                                                      ^^^^ info: 'dpdy' needs uniform control flow
  // ^^^^^ note: this branch depends on 'x', which differs between invocations
  // note: call it before the branch, or allow this with '@diagnostic(off, derivative_uniformity)'
  if x > 2 @diagnostic(off, derivative_uniformity) { _ = fwidth(x); }
}
