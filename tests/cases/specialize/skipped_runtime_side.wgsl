// With a run-time right side, `&&` is a run-time expression even where an override skips that side.
// So neither line is an error, and what is skipped is still left out.
override on = false;
@group(0) @binding(0) var<storage, read_write> a: array<u32, 4>;

@compute @workgroup_size(1)
fn main() {
  a[select(8u, 0u, on && a[0] > 0)] = 1;
  a[1] /= u32(on && a[0] > 0 && a[2] > 0);
  if on && a[3] > 0 { a[3] = 77; }
}

// spirv-not: OpFunctionCall|OpBranch|uint_77
