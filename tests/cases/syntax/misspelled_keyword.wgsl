fn f() {
  retrun 1;
//^^^^^^ error: 'retrun' is not a keyword
  // note: did you mean 'return'?
}
