// A name changes only where it would get in the way of something that is printed.
// args: --format wgsl

alias Real = f32;
alias Points = array<Point, 2>;

struct Point { x: f32 }
var<private> u32: i32;
var<private> f32_1: i32;
var<private> shadowed: i32;

fn harmless(length: f32, shadowed: f32) -> f32 {
  { let length = length + shadowed; return length; }
}

fn harmful(f32: i32, Point: i32) {
  var real: Real;
  var points: Points;
  { let f32 = 1; var other: Real; }
}

// The entry point keeps its name, so the type is written in full.
@compute @workgroup_size(1)
fn vec2f() {
  _ = vec2(harmless(1, 2));
  _ = vec2(1u, 2u)[u32];
  harmful(f32_1, shadowed);
}
