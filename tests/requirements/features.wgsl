// Each entry point needs something of the device, by itself or with some option.
enable f16, dual_source_blending, clip_distances, primitive_index;

struct Blend { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec4f }
struct Clipped { @builtin(position) at: vec4f, @builtin(clip_distances) clip: array<f32, 1> }

override width = 4u;
var<immediate> pushed: f16;
var<workgroup> total: u32;
@group(0) @binding(0) var<storage, read_write> result: u32;
@group(0) @binding(1) var<storage, read_write> counter: atomic<u32>;
@group(0) @binding(2) var<storage> stored: f16;
@group(0) @binding(3) var<uniform> half: f16;
@group(0) @binding(4) var<uniform> packed: array<u32, 4>;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var cubes: texture_cube_array<f32>;
@group(1) @binding(2) var nearest: sampler;
@group(1) @binding(3) var extended: texture_storage_2d<rg32float, write>;
@group(1) @binding(4) var bgra_out: texture_storage_2d<bgra8unorm, write>;
@group(1) @binding(5) var bgra_in: texture_storage_2d<bgra8unorm, read>;

@compute @workgroup_size(1) fn half_in_storage() { result = u32(stored); }
@compute @workgroup_size(1) fn half_in_uniform() { result = u32(half); }
@compute @workgroup_size(1) fn half_in_immediate() { result = u32(pushed); }
@compute @workgroup_size(1) fn packed_uniform() { result = packed[1]; }
@compute @workgroup_size(1) fn zeroed() { result = total; }
@compute @workgroup_size(width) fn sized() { result = 1; }
@compute @workgroup_size(1) fn counts() { atomicAdd(&counter, 1); }
@compute @workgroup_size(1) fn dot_product() { result = dot4U8Packed(result, result); }
@compute @workgroup_size(1) fn loads() { result = u32(textureLoad(image, vec2(result), 0).x); }
@compute @workgroup_size(1) fn writes_bgra() { textureStore(bgra_out, vec2(0), vec4f()); }
@compute @workgroup_size(1) fn reads_bgra() { result = u32(textureLoad(bgra_in, vec2(0)).x); }

@vertex fn clipped() -> Clipped { return Clipped(); }
@vertex fn indexed(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4(f32(i)); }

@fragment fn blended() -> Blend { return Blend(); }
@fragment fn stores() { result = 1; }
@fragment fn stores_texel() { textureStore(extended, vec2(0), vec4f()); }
@fragment fn discards() { discard; }
@fragment fn half_varying(@location(0) h: f16) -> @location(0) f32 { return f32(h); }
@fragment fn primitive(@builtin(primitive_index) i: u32) -> @location(0) u32 { return i; }
@fragment fn per_sample(
  @builtin(position) at: vec4f,
  @location(0) @interpolate(linear, sample) x: f32,
) -> @location(0) vec4f {
  return at * x;
}
@fragment fn cube_array() -> @location(0) vec4f { return textureSample(cubes, nearest, vec3f(), 0); }
@fragment fn gathers() -> @location(0) vec4f {
  return textureGather(0, image, nearest, vec2f(), vec2(1));
}
