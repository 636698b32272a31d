// The pixel's centre has the weights 1/2, 1/4 and 1/4 on the screen. With w at 1, 2 and 4, those
// are 8/11, 2/11 and 1/11 in perspective. The corners hold 1, 9 and 17.

struct Varying {
  @builtin(position) position: vec4f,
  @location(0) by_default: f32,
  @location(1) @interpolate(linear) linear: f32,
  @location(2) @interpolate(flat) first: i32,
  @location(3) @interpolate(flat, either) either: f32,
}

@vertex
fn corner(@builtin(vertex_index) i: u32) -> Varying {
  let w = f32(1u << i);
  let value = f32(1 + 8 * i);
  let at = array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i];
  return Varying(vec4(at * w, 0, w), value, value, -i32(value), value);
}

@fragment
fn shade(in: Varying) -> @location(0) vec4f {
  return vec4(in.by_default, in.linear, f32(in.first), in.either);
}

// texture: target
// draw: color=target
// expect: target tolerance=1e-4 = 43/11 7 -1 1|17
