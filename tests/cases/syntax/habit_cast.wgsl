fn f() {
  let x = (float)i;
  //      ^^^^^^^ error: WGSL has no casts: call the type, as in 'f32(x)'
}
