struct S {
  a: f32
  // ^^^ error: missing ',' or a closing bracket after 'f32'
  b: f32,
}
