// args: --format wgsl

enable atomic_vec2u_min_max;

struct Pixel { count: u32, nearest: atomic<vec2<u32>> }

@group(0) @binding(0) var<storage, read_write> pixels: array<Pixel>;

fn keep(p: ptr<storage, atomic<vec2u>, read_write>) { atomicStoreMax(p, vec2(1, 2)); }

fn update() {
  atomicStoreMin(&pixels[0].nearest, vec2(pixels[0].count, 2));
  keep(&pixels[1].nearest);
}
