// args: --withhold uniform_buffer_standard_layout --override offset=4
struct S { a: u32 }
override offset: u32;
@group(0) @binding(0) var<uniform> data: buffer<64>;
@compute @workgroup_size(1) fn main() {
  _ = bufferView<S>(&data, offset);
  //                       ^^^^^^ error: the offset is 4, but must be a multiple of 16, the alignment of 'S'
}
