var<immediate> scale: f32;
var<immediate> bias: f32;

@fragment
fn main() -> @location(0) f32 {
  return scale + bias;
  //             ^^^^ error: the entry point 'main' uses 'scale' and 'bias', which are both 'var<immediate>'
  // note@1:16+5: 'scale' is declared here
  // note@2:16+4: an entry point can use only one: make them members of one struct
}
