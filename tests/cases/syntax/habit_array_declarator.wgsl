fn f(x: f32) {
  var a[3]: f32;
  //   ^ error: an array is declared as 'a: array<T, count>'
}
