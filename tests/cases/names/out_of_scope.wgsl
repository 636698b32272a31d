fn f(flag: bool) {
  if flag { let inner = 1; }
  _ = inner;
  //  ^^^^^ error: 'inner' is not declared
  // note@2:17+5: this 'inner' can be used only after its declaration, and up to the end of its block
  _ = later;
  //  ^^^^^ error: 'later' is not declared
  // note@9:7+5: this 'later' can be used only after its declaration, and up to the end of its block
  let later = 2;
}
