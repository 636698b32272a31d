// A component of a view is read after its index is evaluated. A swizzle that is a value is not.

@group(0) @binding(0) var<storage, read_write> out: u32;
var<private> v: vec2u;

fn change() -> u32 {
  v.y = 7;
  return 0;
}

@compute @workgroup_size(1)
fn main() { out = v.yx[change()] + 1; }

// buffer: out = 0
// dispatch:

// args:
// expect: out = 8
// args: --withhold swizzle_assignment
// expect: out = 1
