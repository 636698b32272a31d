fn f() {
  let loop = 1;
  //  ^^^^ error: expected a name, saw the keyword 'loop'
}
