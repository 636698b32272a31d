fn a() { discard; }
//       ^^^^^^^ error: 'discard' can be used only in a fragment shader, not in a compute shader
fn b() { a(); }
//       ^ note: 'b' calls 'a' here
fn c() { b(); }
//       ^ note: 'c' calls 'b' here
fn d() { c(); }
//       ^ note: 'd' calls 'c' here
fn e() { d(); }
//       ^ note: 'e' calls 'd' here
fn f() { e(); }
//       ^ note: 'f' calls 'e' here
// note: 3 more calls lead there
fn g() { f(); }
fn h() { g(); }
fn i() { h(); }

@compute @workgroup_size(1)
fn main() { i(); }
//          ^ note: the entry point 'main' calls 'i' here
