fn f(x: f32) {
  _ = vec2<f32(x, x);
  //  ^^^^ error: no '>' closes the template list of 'vec2'
  _ = x * vec3<f32(x, x, x);
  //      ^^^^ error: no '>' closes the template list of 'vec3'
  let array = 1;
  _ = array < 2;
}
