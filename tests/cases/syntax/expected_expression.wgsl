fn f() {
  let x = 1 + ;
  //          ^ error: expected an expression, saw ';'
}
