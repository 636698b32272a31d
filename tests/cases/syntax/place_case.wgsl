fn f() {
  case 1: {}
//^^^^ error: 'case' must be directly inside a 'switch'
}
