struct S {
  a: f32,

fn f() {}
// error@4:1+2: expected a name or '}', saw the keyword 'fn'
// note@1:10+1: this '{' is still open
