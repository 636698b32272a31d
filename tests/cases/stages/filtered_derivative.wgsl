// A diagnostic filter is about uniformity. It does not lift the rule on stages.
diagnostic(off, derivative_uniformity);

@compute @workgroup_size(1)
fn main() {
  _ = fwidth(1.0);
  //  ^^^^^^ error: 'fwidth' can be used only in a fragment shader, not in a compute shader
}
