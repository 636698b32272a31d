// With no range from the host, frag_depth is clamped to that of the default viewport.
@vertex
fn corner(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0.5, 1);
}

@fragment
fn shade(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 { return at.x * 2 - 2.5; }

// spirv: (%\w+) = OpExtInst %float %\w+ NClamp %\w+ %float_0 %float_1\nOpStore %gl_FragDepth \1
// texture: depth format=depth32float size=3x1 = 0.25*3
// draw: corner shade depth=depth
// expect: depth = f32 0 0.5 1
