fn f() {
  let x = 1 2;
  //        ^ error: expected ';' or an operator, saw '2'
}
