fn f() {
  if a {}; else {}
  //       ^^^^ error: 'else' must come right after the '}' of an 'if'
}
