fn f(x: f32) {
  _ = x ** 2;
  //     ^^^ error: '*' needs a pointer, but this is 'AbstractInt'
  // note: WGSL has no '**': write 'pow(a, b)'
}
