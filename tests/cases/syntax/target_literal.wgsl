fn f() {
  (1) = 2;
 //^ error: expected a name, saw '1'
}
