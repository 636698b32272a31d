fn f(x: f32) -> f32 {
  x * 2.0
  //^ error: an expression cannot be a statement: assign it with '=', or 'return' it
}
