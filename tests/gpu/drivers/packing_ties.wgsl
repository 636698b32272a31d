// WGSL rounds a tie up. SPIR-V's packing instructions round it to even on most drivers.
@group(0) @binding(0) var<storage> v: vec4f;
@group(0) @binding(1) var<storage, read_write> out: array<u32, 4>;

@compute @workgroup_size(1)
fn main() {
  out = array(pack4x8snorm(v), pack4x8unorm(v), pack2x16snorm(v.xy), pack2x16unorm(v.xy));
}

// buffer: v = f32 -0.5 0.5 0.3 -2
// buffer: out = 0*4
// dispatch:
// expect: out = 0x812640c1 0x004d8000 0x4000c001 0x80000000
