// An abstract number takes the type that its use asks for, and is i32 or f32 when nothing does.
@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;

const huge = 1 << 40;
const table = array(1, 2.5, 4);
const_assert false || (huge >> 38 == 4);
const_assert !(false && 1 / 0 == 1);

@compute @workgroup_size(1)
fn main(@builtin(local_invocation_index) i: u32) {
  _ = huge;
  out[0] = huge >> 9;
  out[1] = u32(table[i]);
  out[2] = bitcast<u32>(4000000000);
}

// spirv-count: 1 OpConstant %uint 2147483648$
// spirv-count: 1 OpConstant %float 2.5$
// spirv-count: 1 OpConstant %uint 4000000000$
