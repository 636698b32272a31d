// What would be an error in a const-expression stays an operation.
// args: --dump-after fold-constants
var<private> values: array<i32, 4>;
var<private> real: f32;

@fragment fn main() {
  let zero = 0;
  let far = 40u;
  let huge = 3e38f;
  values[0] = 7 / zero;
  values[1] = 1i << far;
  values[far] = 2;
  real = huge * 2;
}
