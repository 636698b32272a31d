// Without the extension a swizzle is a value, and so is a component of one.

// args: --check --withhold swizzle_assignment

fn f() {
  var v: vec4f;
  v.x = v.zy.x;
  v.zy.x = 1;
//^^^^^^ error: 'vector.xy = value' needs the extension 'swizzle_assignment', which is not available here
}
