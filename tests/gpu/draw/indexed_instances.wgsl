// Points in a grid: the column is the vertex index and the row is the instance index. Both count
// from the draw's first, as in WebGPU, and both choose an attribute.

// args: --point-size

struct Point {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) value: u32,
}

@vertex
fn place(
  @builtin(vertex_index) column: u32,
  @builtin(instance_index) row: u32,
  @location(0) units: u32,
  @location(1) tens: u32,
) -> Point {
  return Point(vec4(f32(column) / 2 - 0.75, 0.75 - f32(row) / 2, 0, 1), tens + units);
}

@fragment
fn shade(point: Point) -> @location(0) u32 {
  return point.value;
}

// vertices: 0 format=r32uint = 1 2 3 4
// vertices: 1 format=r32uint step=instance = 10 20 30 40
// texture: target format=r32uint size=4x4
// draw: color=target topology=point-list first=1 count=2
// draw: color=target topology=point-list indices=2,0 base_vertex=1 first_instance=2 instances=2
// expect: target =
//   0 12 13 0
//   0  0  0 0
//   0 32  0 34
//   0 42  0 44
