fn f() {
  let x = min(1, (2 + 3);
  //                    ^ error: expected ',', ')' or an operator, saw ';'
  //         ^ note: this '(' is still open
}
