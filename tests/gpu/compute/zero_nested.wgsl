// Every part of a nested type is zeroed, with counts that the workgroup's size does not divide.
struct Cell { hits: atomic<u32>, grid: array<array<u32, 7>, 5>, small: array<u32, 2> }
var<workgroup> cells: array<Cell, 3>;
@group(0) @binding(0) var<storage, read_write> total: u32;

fn sum_and_fill() {
  total = 0;
  for (var c = 0; c < 3; c++) {
    total += atomicExchange(&cells[c].hits, 1) + cells[c].small[0] + cells[c].small[1];
    cells[c].small = array(1, 1);
    for (var k = 0; k < 35; k++) {
      total += cells[c].grid[k / 7][k % 7];
      cells[c].grid[k / 7][k % 7] = 1;
    }
  }
}

@compute @workgroup_size(2, 4) fn main(@builtin(local_invocation_index) i: u32) {
  if i == 0 { sum_and_fill(); }
}

// buffer: total = 9
// dispatch:
// dispatch:

// args:
// expect: total = 0

// args: --workgroup-zeroing off
// expect: total = 114
