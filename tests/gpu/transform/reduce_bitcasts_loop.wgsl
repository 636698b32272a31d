// A loop that keeps a u32 in an f32 variable ends with no cast at all.
@group(0) @binding(0) var<storage, read_write> data: array<u32, 2>;

@compute @workgroup_size(1) fn main() {
  var i = 0f;
  var sum = bitcast<f32>(data[1]);
  while bitcast<u32>(i) < data[0] {
    sum = bitcast<f32>(bitcast<u32>(sum) + bitcast<u32>(i));
    i = bitcast<f32>(bitcast<u32>(i) + 1);
  }
  data[1] = bitcast<u32>(sum);
}

// buffer: data = 5 100
// dispatch:
// expect: data = 5 110

// args:
// spirv-not: OpBitcast
// args: --no-reduce-bitcasts
// spirv-count: 8 OpBitcast
