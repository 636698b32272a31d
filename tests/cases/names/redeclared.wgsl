const one = 1;
alias one = i32;
//    ^^^ error: 'one' is already declared in this scope
// note@1:7+3: the first declaration is here
fn twice(a: i32) {}
fn twice(a: f32) {}
// ^^^^^ error: 'twice' is already declared in this scope
// note@5:4+5: the first declaration is here
// note: functions cannot be overloaded: give each its own name
struct Pair { first: i32, first: i32 }
//                        ^^^^^ error: the struct already has a member 'first'
//            ^^^^^ note: the first declaration is here

fn f(a: i32, a: i32, b: i32) {
//           ^ error: 'a' is already declared in this scope
//   ^ note: the first declaration is here
  let b = 1;
  //  ^ error: 'b' is already declared in this scope
  // note@14:22+1: the first declaration is here
  var c = 1;
  {
    let c = 2;
    const c = 3;
    //    ^ error: 'c' is already declared in this scope
    // note@22:9+1: the first declaration is here
  }
}
