// args: --dump-after helper-invocations

enable atomic_vec2u_min_max;

@group(0) @binding(0) var<storage, read_write> depths: array<atomic<vec2u>, 4>;

fn slot() -> u32 { return 1; }

@fragment
fn main(@location(0) x: f32) {
  if x < 0 { discard; }
  atomicStoreMin(&depths[0], vec2(1, 2));
  atomicStoreMax(&depths[slot()], vec2(u32(dpdx(x)), 2));
}
