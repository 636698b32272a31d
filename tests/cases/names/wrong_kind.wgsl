const k = 1;
override o = 1;
struct S { a: i32 }
fn g() {}

fn f(p: i32) {
  var a: k;
  //     ^ error: 'k' is a 'const', not a type
  // note@1:7+1: 'k' is declared here
  var b: o;
  //     ^ error: 'o' is an 'override', not a type
  // note@2:10+1: 'o' is declared here
  var c: p;
  //     ^ error: 'p' is a parameter, not a type
  // note@6:6+1: 'p' is declared here
  var d: array<1, 2>;
  //           ^ error: expected a type, saw an expression
  var<read> e: i32;
  //  ^^^^ error: 'read' is an access mode, not an address space
  let h = S;
  //      ^ error: 'S' is a type, not a value
  // note@3:8+1: 'S' is declared here
  let i = g;
  //      ^ error: 'g' is a function, not a value
  // note@4:4+1: 'g' is declared here
  let j = sin;
  //      ^^^ error: 'sin' is a built-in function, not a value
  let l = storage;
  //      ^^^^^^^ error: 'storage' is an address space, not a value
  let m = rgba8unorm;
  //      ^^^^^^^^^^ error: 'rgba8unorm' is a texel format, not a value
  var min = 1;
  let n = min(1, 2);
  //      ^^^ error: 'min' is a variable, not a function
  // note@32:7+3: this declaration hides WGSL's own 'min'
  let q = 1;
  q();
  // error@37:3+1: 'q' is a 'let', not a function
  // note@36:7+1: 'q' is declared here
}
