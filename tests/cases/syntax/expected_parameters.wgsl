fn f {}
//   ^ error: expected '(', saw '{'
