@group(0) @binding(0) var<storage, read_write> items: array<u32>;
@group(0) @binding(1) var image: texture_2d<f32>;
var<workgroup> total: atomic<u32>;

fn f(x: f32, v: vec2f, w: vec3f) {
  var m = vec3f();
  _ = x[0];
  //  ^ error: 'f32' cannot be indexed
  _ = v[x];
  //    ^ error: an index must be 'i32' or 'u32', but this is 'f32'
  _ = x.x;
  //    ^ error: 'f32' has no member 'x'
  _ = v.u;
  //    ^ error: 'vec2<f32>' has no member 'u'
  // note: a vector's components are 'xyzw' or 'rgba'
  _ = v.xg;
  //    ^^ error: 'vec2<f32>' has no member 'xg'
  // note: a swizzle cannot mix 'xyzw' with 'rgba'
  _ = v.z;
  //    ^ error: 'vec2<f32>' has no member 'z'
  // note: it has only two components
  _ = w.a;
  //    ^ error: 'vec3<f32>' has no member 'a'
  // note: it has only three components
  _ = v.xxxxx;
  //    ^^^^^ error: 'vec2<f32>' has no member 'xxxxx'
  // note: a swizzle has at most four letters
  _ = &x;
  //  ^^ error: '&' cannot take the address of a value, only of a variable or its parts
  _ = &m.x;
  //  ^^^^ error: '&' cannot take the address of a vector's component
  _ = &image;
  //  ^^^^^^ error: '&' cannot take the address of a texture or sampler
  _ = *x;
  //  ^^ error: '*' needs a pointer, but this is 'f32'
  _ = items;
  //  ^^^^^ error: a whole 'array<u32>' cannot be used as a value
  // note: use a part of it, or take its address with '&'
  _ = total + 1;
  //  ^^^^^ error: a whole 'atomic<u32>' cannot be used as a value
  // note: an atomic is used through a pointer, as in 'atomicLoad(&x)'
}
