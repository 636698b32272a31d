fn f() {
  let x = (f32)(i + 1);
  //      ^^^^^ error: WGSL has no casts: call the type, as in 'f32(x)'
}
