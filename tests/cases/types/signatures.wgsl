fn a(items: array<u32>) {}
//          ^^^^^^^^^^ error: a parameter cannot be 'array<u32>'; pass a pointer to it
fn b() -> ptr<function, u32> {}
//        ^^^^^^^^^^^^^^^^^^ error: a function cannot return 'ptr<function, u32>'
fn c(x: i32) -> i32 {
// ^ error: 'c' can reach its end without returning a value
  if x > 0 { return 1; }
}
