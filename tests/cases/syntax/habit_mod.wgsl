fn f(x: f32) {
  let y = mod(x, 2.0);
  //      ^^^ error: WGSL has no 'mod': write 'a - b * floor(a / b)', or 'a % b' to keep the sign of 'a'
}
