// A store is skipped whole, unless its operands call a function or take a derivative: a helper
// still evaluates those, in order.

// args: --dump-after helper-invocations

struct Data { cells: array<f32, 4>, pair: mat2x3f }

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage, read_write> bytes: buffer;
@group(0) @binding(2) var image: texture_storage_2d<r32float, write>;
var<private> cursor: i32;

fn next() -> i32 {
  cursor++;
  return cursor;
}

fn put(cell: ptr<storage, f32, read_write>, value: f32) { *cell = value; }

@fragment
fn main(@location(0) x: f32) {
  if x < 0 { discard; }
  data.cells[cursor] = x;
  data.cells[next()] += f32(next());
  data.cells[0] = dpdx(x);
  data.pair = mat2x3f();
  *bufferView<vec2f>(&bytes, 8) = vec2(x);
  put(&data.cells[1], x);
  textureStore(image, vec2(0), vec4(x));
  textureStore(image, vec2(next()), vec4(dpdy(x)));
  for (data.cells[2] = 0; cursor < 9; data.cells[next()] = 1) {}
}
