// Integers are truncated, floats are rounded, and a bool is any number but zero.
// args: --format wgsl --override b=-0.5 --override i=-2147483648.9 --override u=-0.9 --override f=16777217 --override h=2049
enable f16;
override b: bool;
override i: i32;
override u: u32;
override f: f32;
override h: f16;

@fragment fn main() {
  var as_bool = b;
  var as_i32 = i;
  var as_u32 = u;
  var as_f32 = f;
  var as_f16 = h;
}
