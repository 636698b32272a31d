fn f() {
  switch 1 { case default, 1, default {} }
  //                          ^^^^^^^ error: this case already has 'default'
}
