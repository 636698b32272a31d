fn f() {
  switch 1 {}
  //        ^ error: expected 'case' or 'default', saw '}'
}
