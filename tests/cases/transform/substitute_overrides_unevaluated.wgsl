// Neither a replaced initializer nor the skipped side of `&&` or `||` is evaluated.
// args: --format wgsl --override ratio=3
override zero = 0;
override ratio = 1 / zero;

@fragment fn main() {
  var a = ratio;
  var b = zero != 0 && 1 / zero > 0;
  var c = zero == 0 || 1 / zero > 0;
  var d = zero == 0 && b;
}
