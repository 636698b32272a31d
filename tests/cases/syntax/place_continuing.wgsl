fn f() {
  while true { continuing {} }
  //           ^^^^^^^^^^ error: 'continuing' can only end the body of a 'loop'
}
