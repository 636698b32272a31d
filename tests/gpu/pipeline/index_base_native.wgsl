// Indices include the draw's first vertex and first instance.

// args: --point-size --index-base native
// args: --point-size --index-base native --target-env vulkan1.0

struct Point { @builtin(position) at: vec4f, @location(0) @interpolate(flat) indices: vec2u }

@vertex
fn place(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32,
         @location(0) x: f32, @location(1) y: f32) -> Point {
  return Point(vec4(x, y, 0, 1), vec2(vertex, instance));
}

@fragment
fn shade(point: Point) -> @location(0) vec2u { return point.indices; }

// vertices: 0 format=r32float = 9 9 9 -0.5 0.5
// vertices: 1 format=r32float step=instance = 9 9 9 9 9 0.5 -0.5
// texture: target format=rg32uint size=2x2
// draw: color=target topology=point-list count=2 first=3 instances=2 first_instance=5
// expect: target = 3 5, 4 5, 3 6, 4 6
// texture: indexed format=rg32uint size=2x2
// draw: color=indexed topology=point-list indices=2,1 base_vertex=2 instances=2 first_instance=5
// expect: indexed = 3 5, 4 5, 3 6, 4 6
