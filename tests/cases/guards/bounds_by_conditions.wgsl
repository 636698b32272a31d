// Every index here has been checked by the shader, or is a built-in value that the workgroup's size
// bounds, so none is clamped.
struct Ids { @builtin(local_invocation_id) local: vec3u, @builtin(global_invocation_id) global: vec3u }
@group(0) @binding(0) var<storage, read_write> data: array<u32>;
@group(0) @binding(1) var image: texture_2d<u32>;
var<immediate> chosen: i32;
var<workgroup> tile: array<u32, 64>;
var<private> own_index: u32;

fn own_element(column: u32) -> u32 { return tile[own_index] + tile[column + 56]; }

@compute @workgroup_size(8, 4, 2)
fn main(ids: Ids, @builtin(local_invocation_index) index: u32) {
  own_index = index;
  tile[index] = tile[ids.local.y * 8 + ids.local.x] + own_element(ids.local.x);
  let at = ids.global;
  if any(at.xy >= textureDimensions(image)) || at.z >= arrayLength(&data) { return; }
  data[at.z] = textureLoad(image, at.xy, 0).x + data[at.z / 2] + data[at.x % arrayLength(&data)];
  if at.x + 1 < arrayLength(&data) { data[at.x + 1] = 0; }
  if chosen >= 0 && chosen < 64 { tile[chosen] = 1; }
  for (var step = 32u; step > 0; step >>= 1) {
    if index >= step { tile[index - step] += tile[step]; }
  }
  for (var i = 0u; i < arrayLength(&data); i++) { data[i] = 2; }
  var k = i32(data[0]);
  if u32(k) < 64 && tile[k] > 0 { k = 9; tile[k * 7] = 3; }
}

// args: --workgroup-zeroing off
// spirv-not: UMin|OpPhi %uint
