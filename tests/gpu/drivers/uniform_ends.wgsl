// A uniform that is read as words is declared no longer than its last word, at any index.
enable f16;
@group(0) @binding(0) var<uniform> bytes: buffer<20>;
@group(0) @binding(1) var<uniform> halves: array<f16, 3>;
@group(0) @binding(2) var<storage, read_write> data: array<u32, 6>;

@compute @workgroup_size(3)
fn main(@builtin(local_invocation_index) i: u32) {
  data[i] = *bufferView<u32>(&bytes, data[i]);
  data[i + 3] = u32(halves[i]);
}

// spirv: OpTypeStruct %_arr_v4uint_uint_1 %uint$
// spirv: OpTypeStruct %v2uint$
// spirv-not: %_arr_v4uint_uint_2
// buffer: bytes range=0,20 = 1 2 3 4 5 99 99 99
// buffer: halves range=0,8 = f16 6 7 8 0 99*4
// buffer: data = 12 16 28 0 0 0
// dispatch:
// expect: data = 4 5 1|2|3|4|5 6 7 8
