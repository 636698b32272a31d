fn f() {
  loop { continuing { break if true; g(); } }
  //                                 ^ error: expected '}', saw 'g'
}
