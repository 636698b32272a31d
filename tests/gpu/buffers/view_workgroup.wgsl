// A workgroup buffer starts at zero, whatever an earlier dispatch left, and can hold any type.
override bytes = 256;
struct Pair { a: vec3u, b: array<u32, 2> }
var<workgroup> pool: buffer<bytes>;
@group(0) @binding(0) var<storage, read_write> result: array<u32, 68>;

fn put(p: ptr<workgroup, Pair>, value: Pair) { *p = value; }

@compute @workgroup_size(64) fn fill(@builtin(local_invocation_index) i: u32) {
  bufferView<array<u32>>(&pool, 0)[i] = 77;
  workgroupBarrier();
  result[i] = *bufferView<u32>(&pool, 252 - i * 4);
}

@compute @workgroup_size(8) fn use_it(@builtin(local_invocation_index) i: u32) {
  if i == 3 { put(bufferView<Pair>(&pool, 32), Pair(vec3(1, 2, 3), array(4, 5))); }
  let pair = workgroupUniformLoad(bufferView<Pair>(&pool, 32));
  let third = workgroupUniformLoad(bufferView<u32>(&pool, 40));
  for (var k = i; k < 64; k += 8) { result[k] = *bufferView<u32>(&pool, k * 4); }
  if i == 0 {
    result[64] = pair.b[1];
    result[65] = third;
    result[66] = bufferLength(&pool);
  }
}

// buffer: result size=272
// dispatch: fill
// expect: result = 77*64
// dispatch: use_it
// expect: result = 0*8 1 2 3 4 5 0*51 5 3 256
