// args: --dump-after inline-pointer-lets
struct Row { cells: array<i32, 4> }
var<private> grid: array<Row, 4>;
@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

fn next() -> i32 { return 1; }

@fragment fn main(@location(0) @interpolate(flat) fixed: i32) {
  var i = 0;
  let row = &grid[next()];
  let cell = &row.cells[i];
  let other = &grid[fixed].cells[2];
  let same = cell;
  i++;
  *same = *other;
  for (let p = &grid[i].cells[0]; *p < 3; (*p)++) { i++; }

  let t = image;
  let s = nearest;
  _ = textureSample(t, s, vec2f());
}
