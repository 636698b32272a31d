// What GLSL and HLSL allow, and WGSL does not.
fn f(v: vec3f, m: mat4x4f) {
  _ = clamp(v, 0.0, 1.0);
  //  ^^^^^^^^^^^^^^^^^^ error: no overload of 'clamp' takes (vec3<f32>, AbstractFloat, AbstractFloat)
  // note: candidate: clamp(T, T, T), where T is S or vecN<S>, and S is i32, u32, f32 or f16
  //           ^^^ note: make this scalar a vector too, with 'vec3(...)'
  _ = atan(v.y, v.x);
  //  ^^^^^^^^^^^^^^ error: no overload of 'atan' takes (f32, f32)
  // note: candidate: atan(T), where T is S or vecN<S>, and S is f32 or f16
  // note: with two arguments, it is 'atan2'
  _ = mat3x3f(m);
  //          ^ error: the column must be 'vec3<f32>', but this is 'mat4x4<f32>'
  if v == v {}
  // ^^^^^^ error: a condition must be 'bool', but this is 'vec3<bool>'
  // note: combine its components with 'all(...)' or 'any(...)'
}
