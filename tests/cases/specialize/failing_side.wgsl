// No valid pipeline evaluates these right sides, and as WGSL they would be errors as they stand.
// args: --spec-constants --override d=0 --format wgsl
override on: bool;
override d: i32;
override derived = on && 1 / d > 0;

@fragment fn main() {
  var x = 1;
  var a = on || x / d > 0;
  var b = on && (derived || (on && 1 / d > 0));
  var c = on && x + d > 0;
}
