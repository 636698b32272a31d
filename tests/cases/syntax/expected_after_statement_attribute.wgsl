fn f() {
  @diagnostic(off, a) return;
  //                  ^^^^^^ error: expected '{', 'for', 'if', 'loop', 'switch' or 'while', saw 'return'
}
