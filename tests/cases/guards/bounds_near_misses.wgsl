// Each of these indices can be out of range: by one, by its sign, or by wrapping around.
@group(0) @binding(0) var<storage, read_write> a: array<i32, 16>;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u) {
  let u = id.x;
  let i = a[15];
  a[u & 16] = 1;
  a[u % 17] = 2;
  a[u >> 27] = 3;
  a[i % 16] = 4;
  a[i >> 28] = 5;
  a[(u & 15) + 1] = 6;
  a[(u & 15) - 1] = 7;
  a[(u & 8) | (u & 16)] = 8;
  a[(u | 0x80000000) * 2 / 0x0fffffff] = 9;
  a[i32(u) / 0x08000000] = 10;
  a[u32(max(i, -1)) >> 27] = 11;
  a[(u & 255) >> (id.y | 4)] = 12;
  a[(u & 31) / id.y] = 13;
  var changes = 0;
  changes = i;
  a[changes] = 14;
}

// spirv-count: 14 UMin %\w+ %uint_15
