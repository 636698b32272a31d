// WGSL output keeps a skipped side's uses. Values that would fail there are left to run time.
// args: --format wgsl --override c=false
override c: bool;
override zero = 0;
@group(0) @binding(0) var<uniform> u: i32;

@fragment fn main() {
  var a = c && u > zero;
  var b = c && u / zero > 1 / zero;
}
