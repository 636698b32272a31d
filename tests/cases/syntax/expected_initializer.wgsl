fn f() {
  let x: i32;
  //        ^ error: expected '=', saw ';'
}
