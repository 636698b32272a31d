fn f() {
  x + 1;
  //^ error: expected an assignment such as '=', saw '+'
}
