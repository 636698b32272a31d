fn f() {
  42;
//^^ error: expected a statement or '}', saw '42'
}
