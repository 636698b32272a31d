@group(1) @binding(2) var<uniform> camera: vec4f;
@group(1) @binding(2) var<uniform> light: vec4f;

fn shade() -> vec4f {
  return light;
  //     ^^^^^ error: the entry point 'main' uses 'camera' and 'light', which are both at '@group(1) @binding(2)'
}

@fragment
fn main() -> @location(0) vec4f {
  return camera * shade();
  //              ^^^^^ note: the entry point 'main' calls 'shade' here
  // note@1:36+6: 'camera' is declared here
  // note@2:36+5: give this one a binding of its own
}
