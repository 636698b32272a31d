// The binding has no element. An index then stays within `minimum_size`, which is 8 bytes.
struct List { count: u32, items: array<u32> }
@group(0) @binding(0) var<storage, read_write> list: List;

@compute @workgroup_size(1)
fn main() { list.items[list.count] = 77; }

// spirv: (%\w+) = OpArrayLength.*\n.* UMax \1 %uint_1
// buffer: list range=0,4 = 5 0*7
// dispatch:
// expect: list = 5 0|77 0*6
