// Counts an image's pixels by brightness. Each workgroup counts its tile in shared memory, which
// WGSL starts at zero, and then adds its counts to the totals.
//
// Try: --override tile_size=8

override tile_size = 16u;
const bin_count = 256u;

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var<storage, read_write> totals: array<atomic<u32>, bin_count>;

var<workgroup> counts: array<atomic<u32>, bin_count>;

fn luminance(color: vec3f) -> f32 {
  return saturate(dot(color, vec3(0.2126, 0.7152, 0.0722)));
}

@compute @workgroup_size(tile_size, tile_size)
fn main(@builtin(global_invocation_id) pixel: vec3u, @builtin(local_invocation_index) index: u32) {
  if all(pixel.xy < textureDimensions(image)) {
    let brightness = luminance(textureLoad(image, pixel.xy, 0).rgb);
    atomicAdd(&counts[u32(brightness * f32(bin_count - 1))], 1);
  }
  workgroupBarrier();
  for (var bin = index; bin < bin_count; bin += tile_size * tile_size) {
    atomicAdd(&totals[bin], atomicLoad(&counts[bin]));
  }
}
