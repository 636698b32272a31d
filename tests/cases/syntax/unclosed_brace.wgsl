fn f() {
  if true {
}
// error@3:2+0: expected a statement or '}', saw the end of the file
// note@1:8+1: this '{' is still open
