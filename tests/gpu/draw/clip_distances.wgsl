// Two planes leave the top right quarter.
enable clip_distances;

struct Clipped {
  @builtin(position) position: vec4f,
  @builtin(clip_distances) distances: array<f32, 2>,
}

@vertex
fn cover(@builtin(vertex_index) i: u32) -> Clipped {
  let at = array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i];
  return Clipped(vec4(at, 0, 1), array(at.x, at.y));
}

@fragment
fn shade() -> @location(0) u32 { return 1; }

// texture: target format=r32uint size=4x4
// draw: color=target
// expect: target = (0 0 1 1)*2 0*8
