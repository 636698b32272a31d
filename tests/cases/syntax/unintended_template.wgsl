fn f() {
  g(a < b, c > d);
  //           ^ error: expected ',', ')' or an operator, saw 'd'
  //  ^^^^^^^^ note: this reads as a template list; to compare, put each comparison in parentheses
}
