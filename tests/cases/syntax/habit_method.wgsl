fn f() {
  let n = v.length();
  //        ^^^^^^ error: WGSL has no methods: pass the value to a function, as in 'length(x)'
}
