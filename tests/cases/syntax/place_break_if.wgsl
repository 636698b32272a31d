fn f() {
  loop { break if true; }
  //     ^^^^^^^^ error: 'break if' can only end a 'continuing' block; elsewhere, write 'if condition { break; }'
}
