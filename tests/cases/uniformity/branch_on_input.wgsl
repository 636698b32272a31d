@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;

// The second call has the same cause as the first, and the third has its own.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  var color: vec4f;
  if uv.x > 0.5 {
    color = textureSample(image, linear, uv);
    //      ^^^^^^^^^^^^^ error: 'textureSample' needs uniform control flow
    // note@8:6+10: this branch depends on 'uv', which differs between invocations
    // note: call it before the branch, or use 'textureSampleLevel'
    color += textureSample(image, linear, uv * 2);
  }
  switch i32(uv.y) {
    case 0: { color.x = dpdx(uv.x); }
    //                  ^^^^ error: 'dpdx' needs uniform control flow
    // note@15:10+9: this branch depends on 'uv', which differs between invocations
    // note: call it before the branch, or allow this with '@diagnostic(off, derivative_uniformity)'
    default: {}
  }
  return color;
}
