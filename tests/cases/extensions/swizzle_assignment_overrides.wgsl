// An index into a view is checked against the view, not against the longer vector.

// args: --override lane=2

override lane = 1;
var<private> v: vec4f;

@fragment fn main() {
  v.wx[lane] = 1;
  //   ^^^^ error: the index is 2, but must be from 0 to 1 for 'vec2<f32>'
}
