fn f() { return }
//       ^^^^^^ error: missing ';' after 'return'
