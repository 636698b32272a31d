// An atomic<vec2u> is a 64-bit integer to Vulkan.
enable atomic_vec2u_min_max;

@group(0) @binding(0) var<storage, read_write> best: atomic<vec2u>;

@compute @workgroup_size(1) fn main() { atomicStoreMax(&best, vec2(1, 2)); }
