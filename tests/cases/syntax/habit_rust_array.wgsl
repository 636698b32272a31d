fn f(x: f32) {
  var a: [f32; 3];
  //     ^ error: an array's type is written 'array<T, count>'
}
