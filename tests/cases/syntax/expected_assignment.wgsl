fn f(x: f32) {
  x;
// ^ error: expected an assignment such as '=', saw ';'
}
