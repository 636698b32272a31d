fn f() {
  let x = i as f32;
  //        ^^ error: WGSL has no 'as': call the type, as in 'f32(x)'
}
