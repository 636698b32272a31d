// The target of a whole store is evaluated first, and once. Padding keeps its bytes.
struct Item { a: u32, m: mat2x3f }
@group(0) @binding(0) var<storage, read_write> items: array<Item, 2>;
@group(0) @binding(1) var<storage, read_write> calls: u32;

fn next() -> u32 {
  calls++;
  return calls - 1;
}

fn spoil() -> f32 {
  items[0].m = mat2x3f();
  return 2;
}

@compute @workgroup_size(1) fn main() {
  items[next()] = Item(next() + 10, items[1].m);
  items[next() - 2].m *= spoil();
}

// buffer: items = 77*16 f32 1 2 3 0 4 5 6 0
// buffer: calls = 0
// dispatch:
// expect: items = 11 77*3 f32 2 4 6 u32 77 f32 8 10 12 u32 77
// expect: calls = 3
