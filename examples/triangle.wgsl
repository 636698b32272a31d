// A spinning triangle with a colour at each corner: two entry points in one module.

struct Frame {
  seconds: f32,
  aspect_ratio: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) color: vec3f,
}

const colors = array(vec3f(1, 0.2, 0.2), vec3f(0.2, 1, 0.2), vec3f(0.1, 0.3, 1));

@vertex
fn place(@builtin(vertex_index) i: u32) -> Corner {
  let angle = frame.seconds + f32(i) * radians(120);
  let point = 0.8 * vec2(sin(angle) / frame.aspect_ratio, cos(angle));
  return Corner(vec4(point, 0, 1), colors[i]);
}

@fragment
fn shade(corner: Corner) -> @location(0) vec4f {
  return vec4(corner.color, 1);
}
