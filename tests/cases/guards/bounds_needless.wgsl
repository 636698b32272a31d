// Each of these indices is in range whatever `u` and `i` are.
@group(0) @binding(0) var<storage, read_write> a: array<i32, 16>;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u) {
  let u = id.x;
  let i = a[15];
  a[u & 15] = a[i & 15] + a[u % 16] + a[u >> 28] + a[u / 0x10000000];
  let low = u & 3;
  a[low * 4 + 3] = a[(low << 2) | low] + a[low ^ 12] + a[15 - low] + a[i32(low)];
  a[select(1, 15, i > 0)] = a[clamp(i, 0, 15)] + a[min(max(i, 0), 15)] + a[u32(i > 0)];
  let masked = id & vec3(7u);
  a[masked.x + masked.y] = 0;
}

// spirv-not: UMin
