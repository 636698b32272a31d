fn f() {
  let x = a ? b : c;
  //        ^ error: WGSL has no '?:': write 'select(if_false, if_true, condition)', or use 'if'
}
