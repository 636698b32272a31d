// args: --dump-after raw-words
struct List { count: u32, items: array<vec2f> }
@group(0) @binding(0) var<storage, read_write> data: buffer;
@group(0) @binding(1) var<uniform> table: buffer<64>;

fn length_of(p: ptr<uniform, buffer>) -> u32 { return bufferLength(p); }
fn narrowed(p: ptr<uniform, buffer<32>>) -> u32 { return length_of(p); }

@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) n: u32) {
  *bufferView<f32>(&data, n) += *bufferView<f32>(&table, 20);
  let list = bufferArrayView<List>(&data, 16, n);
  list.items[n] = vec2(1, 2);
  list.count = arrayLength(&list.items);
  let lengths = vec3(bufferLength(&data), length_of(&table), narrowed(&table));
}
