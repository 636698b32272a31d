// Declarations come in any order, and may hide what WGSL declares.
@compute @workgroup_size(WIDTH)
fn main() {
  let u32 = step();
  {
    let u32 = u32 + 1;
    data[0].value = u32;
  }
}

fn step() -> Number { return WIDTH; }
@group(0) @binding(SLOT) var<storage, read_write> data: array<Cell, WIDTH>;
struct Cell { @size(WIDTH) value: Number }
alias Number = i32;
const WIDTH = SLOT * 4;
const SLOT = 3;

// spirv: LocalSize 12 1 1
// spirv-count: 1 Binding 3
// spirv-count: 1 ArrayStride 12
