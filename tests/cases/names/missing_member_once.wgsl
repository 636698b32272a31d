struct A { colr: f32 }
struct B { size: f32 }
fn f(a: A, b: B) {
  _ = a.color;
  //    ^^^^^ error: 'A' has no member 'color'
  // note: did you mean 'colr'?
  _ = a.color;
  _ = b.color;
  //    ^^^^^ error: 'B' has no member 'color'
}
