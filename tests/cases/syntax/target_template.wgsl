fn f() {
  a<b> = 2;
  //   ^ error: expected '(', saw '='
}
