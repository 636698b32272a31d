// One struct as an output, an input and the contents of a buffer, in several entry points.
// args: --dump-after hoist-io
struct Varyings {
  @builtin(position) @invariant position: vec4f,
  @location(0) @interpolate(linear, centroid) uv: vec2f,
  @location(1) @interpolate(flat) id: u32,
}
@group(0) @binding(0) var<storage> stored: Varyings;

@vertex fn constructed(@builtin(vertex_index) i: u32, @location(0) uv: vec2f) -> Varyings {
  if i == 0 { return Varyings(); }
  return Varyings(vec4(uv, 0, 1), uv, i);
}

@vertex fn loaded() -> Varyings { return stored; }

fn shade(v: Varyings) -> vec4f { return v.position; }

@fragment fn main(v: Varyings, @builtin(front_facing) front: bool) -> @location(0) vec4f {
  return shade(v);
}
