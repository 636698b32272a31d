fn f() {
  switch a { case 1: break; }
  //                 ^^^^^ error: the body of 'case' needs braces, even for one statement
}
