fn f(i: i32, u: u32, x: f32, v: vec3f, m: mat2x2f) {
  _ = i * x;
  //  ^^^^^ error: '*' cannot be applied to 'i32' and 'f32'
  // note: candidate: T * T, where T is S or vecN<S>, and S is i32, u32, f32 or f16
  // note: candidate: vecN<S> * S, where S is i32, u32, f32 or f16
  // note: candidate: S * vecN<S>, where S is i32, u32, f32 or f16
  // note: WGSL does not mix types: convert one side, as in 'f32(x)'
  _ = m * v;
  //  ^^^^^ error: '*' cannot be applied to 'mat2x2<f32>' and 'vec3<f32>'
  // note: candidate: matCxR<S> * vecC<S>, where S is f32 or f16
  // note: candidate: T * T, where T is S or vecN<S>, and S is i32, u32, f32 or f16
  // note: candidate: S * vecN<S>, where S is i32, u32, f32 or f16
  _ = -u;
  //  ^^ error: '-' cannot be applied to 'u32'
  // note: candidate: -T, where T is S or vecN<S>, and S is i32, f32 or f16
  _ = i << i;
  //  ^^^^^^ error: '<<' cannot be applied to 'i32' and 'i32'
  // note: candidate: T << u32 or vecN<u32>, where T is S or vecN<S>, and S is i32 or u32
  // note: a shift count is unsigned: convert it with 'u32(n)'
  _ = i && true;
  //  ^^^^^^^^^ error: '&&' cannot be applied to 'i32' and 'bool'
  // note: candidate: bool && bool
}
