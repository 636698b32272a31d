// args: --withhold uniform_buffer_standard_layout
// A struct in 'uniform' then starts on a 16-byte boundary, and a scalar still does not.
struct S { a: u32 }
@group(0) @binding(0) var<uniform> data: buffer<64>;
fn f() {
  _ = bufferView<u32>(&data, 4);
  _ = bufferView<S>(&data, 16);
  _ = bufferView<S>(&data, 4);
  //                       ^ error: the offset is 4, but must be a multiple of 16, the alignment of 'S'
}
