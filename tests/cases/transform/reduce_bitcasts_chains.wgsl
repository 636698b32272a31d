// Chains collapse, and casts of parts become one cast of the whole.
// args: --dump-after reduce-bitcasts
@group(0) @binding(0) var<storage, read_write> u: array<u32, 8>;
@group(0) @binding(1) var<storage, read_write> f: array<f32, 8>;

@compute @workgroup_size(1) fn main() {
  u[0] = bitcast<u32>(bitcast<i32>(bitcast<f32>(u[1])));
  f[0] = bitcast<f32>(i32(u[2]));
  f[1] = bitcast<f32>(select(0u, 0x3f800000u, u[3] > 0));
  f[2] = length(vec3(bitcast<f32>(u[4]), bitcast<f32>(u[5]), bitcast<f32>(u[6])));
}
