fn f() {
  if (a) {} elseif (b) {}
  //        ^^^^^^ error: WGSL has no 'elseif': write 'else if'
}
