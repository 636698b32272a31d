// Only the middle of the memory is bound. Nothing outside it is read or written.
@group(0) @binding(0) var<storage, read_write> data: buffer;
@group(0) @binding(1) var<storage, read_write> seen: array<u32, 4>;

@compute @workgroup_size(1) fn main(@builtin(num_workgroups) n: vec3u) {
  let one = n.x;
  seen = array(*bufferView<u32>(&data, 64 * one), *bufferView<u32>(&data, -4 * i32(one)),
               bufferView<array<u32>>(&data, 0)[20 * one],
               bufferView<array<vec4u, 2>>(&data, 48 * one)[1].w);
  *bufferView<array<vec4u, 2>>(&data, 48 * one) = array<vec4u, 2>();
  bufferArrayView<array<u32>>(&data, 0, 400 * one)[30] = 0;
}

// buffer: data range=256,64 = 9*64 5*16 9*64
// buffer: seen size=16
// dispatch:
// expect: seen = 0|5 0|5 0|5 0|5
// expect: data = 9*64 _*16 9*64
