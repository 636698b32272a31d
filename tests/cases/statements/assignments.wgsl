const k = 1;
override o = 1;
@group(0) @binding(0) var<uniform> settings: vec4f;
@group(0) @binding(1) var<storage> input: u32;
@group(0) @binding(2) var<storage, read_write> items: array<u32>;
@group(0) @binding(3) var image: texture_2d<f32>;
var<workgroup> total: atomic<u32>;

fn f(p: ptr<function, i32>, a: vec2f) {
  let b = 1;
  var v = vec3f();
  var x = 1.0;
  k = 2;
  // error@13:3+1: cannot assign to a constant; only a 'var' can change
  o = 2;
  // error@15:3+1: cannot assign to 'o', which is an 'override'
  // note@2:10+1: it is declared here; only a 'var' can change
  a.x = 2;
  // error@18:3+3: cannot assign to 'a', which is a parameter
  // note@9:29+1: it is declared here; only a 'var' can change
  b = 2;
  // error@21:3+1: cannot assign to 'b', which is a 'let'
  // note@10:7+1: it is declared here; only a 'var' can change
  p = 2;
  // error@24:3+1: cannot assign to a pointer
  // note: assign to what it points to with '*'
  image = image;
  // error@27:3+5: cannot assign to 'image', which is a texture or sampler
  // note@6:27+5: it is declared here; only a 'var' can change
  abs(x) = 2;
  // error@30:3+6: cannot assign to a value; only a 'var' can change
  v.xx = a;
  // error@32:3+4: this assigns to the vector's 'x' more than once

  settings.x = 2;
  // error@35:3+10: cannot assign to read-only 'uniform' memory
  input = 2;
  // error@37:3+5: cannot assign to read-only 'storage' memory
  // note: declare the variable as 'var<storage, read_write>'
  items = 2;
  // error@40:3+5: cannot assign to a whole 'array<u32>'
  total = 2;
  // error@42:3+5: cannot assign to a whole 'atomic<u32>'
  // note: an atomic is written with 'atomicStore(&x, value)'
  x++;
  // error@45:3+1: '++' needs an 'i32' or 'u32', but this is 'f32'
  x = b;
  //  ^ error: the assigned value must be 'f32', but this is 'i32'
  // note: convert it with 'f32(...)'
  x *= v;
  // error@50:3+6: the result of the operation must be 'f32', but this is 'vec3<f32>'
  let c: u32 = x;
  //           ^ error: the initializer must be 'u32', but this is 'f32'
  // note: convert it with 'u32(...)'
}
