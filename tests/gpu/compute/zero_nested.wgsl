// Every part of a nested type is zeroed, with counts that the workgroup's size does not divide.
// There are enough workgroups for some to get the memory that an earlier one filled, even on a
// driver that takes fresh memory for each dispatch. The last section shows that they do.
struct Cell { hits: atomic<u32>, grid: array<array<u32, 7>, 5>, small: array<u32, 2> }
var<workgroup> cells: array<Cell, 3>;
struct Seen { all_filled: atomic<u32>, any_filled: atomic<u32> }
@group(0) @binding(0) var<storage, read_write> seen: Seen;

fn sum_and_fill() -> u32 {
  var total = 0u;
  for (var c = 0; c < 3; c++) {
    total += atomicExchange(&cells[c].hits, 1) + cells[c].small[0] + cells[c].small[1];
    cells[c].small = array(1, 1);
    for (var k = 0; k < 35; k++) {
      total += cells[c].grid[k / 7][k % 7];
      cells[c].grid[k / 7][k % 7] = 1;
    }
  }
  return total;
}

@compute @workgroup_size(2, 4) fn main(@builtin(local_invocation_index) i: u32) {
  if i == 0 {
    let total = sum_and_fill();
    atomicOr(&seen.all_filled, u32(total == 114));
    atomicOr(&seen.any_filled, u32(total != 0));
  }
}

// buffer: seen = 0 0
// dispatch: workgroups=64

// args:
// expect: seen = 0 0

// args: --workgroup-zeroing off
// expect: seen = 1 1
