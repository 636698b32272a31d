// One quad. A plane has the same slope however it is measured; x * y shows which row a fine
// derivative takes. Framebuffer y grows downwards.

@vertex
fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0, 1);
}

struct Slopes {
  @location(0) either: vec4f,
  @location(1) coarse: vec4f,
  @location(2) fine: vec4f,
}

@fragment
fn shade(@builtin(position) at: vec4f) -> Slopes {
  let plane = 3 * at.x - 5 * at.y;
  let saddle = at.x * at.y;
  return Slopes(
    vec4(dpdx(plane), dpdy(plane), fwidth(vec2(plane, at.y))),
    vec4(dpdxCoarse(plane), dpdyCoarse(plane), fwidthCoarse(plane), 0),
    vec4(dpdxFine(saddle), dpdyFine(saddle), fwidthFine(-saddle), 0),
  );
}

// texture: either size=2x2
// texture: coarse size=2x2
// texture: fine size=2x2
// draw: color=either,coarse,fine
// expect: either = (3 -5 8 1)*4
// expect: coarse = (3 -5 8 0)*4
// expect: fine = 0.5 0.5 1 0, 0.5 1.5 2 0, 1.5 0.5 2 0, 1.5 1.5 3 0
