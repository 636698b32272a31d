// Each condition here just fails to bound the one index that follows it.
@group(0) @binding(0) var<storage, read_write> data: array<u32>;
@group(0) @binding(1) var<storage, read_write> other: array<u32>;
@group(0) @binding(2) var image: texture_2d<u32>;
var<workgroup> tile: array<u32, 64>;
var<private> set_twice: u32;

fn change(p: ptr<function, u32>) -> bool { *p = 99; return true; }
fn called_twice(i: u32) { tile[i] = 0; }

@compute @workgroup_size(65)
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) id: vec3u) {
  tile[index] = 0;
  if id.x <= arrayLength(&data) { data[id.x] = 0; }
  if id.x < arrayLength(&other) { data[id.x] = 0; }
  data[arrayLength(&data) - 1] = 0;
  if id.x + 1 < 64 { tile[id.x] = 0; }
  if i32(id.x) < 64 { tile[id.x] = 0; }
  if id.x < 64 || id.y < 64 { tile[id.x] = 0; }
  if any(id.xy < vec2(64)) { tile[id.x] = 0; }
  if data[0] < 64 { tile[data[0]] = 0; }
  if all(id.yx < textureDimensions(image)) { _ = textureLoad(image, id.xy, 0); }
  if all(id.xy < textureDimensions(image)) { _ = textureLoad(image, id.xy, 1); }
  var a = id.x;
  if a < 64 && change(&a) { tile[a] = 0; }
  var b = id.x;
  if b * 2 < 64 { b++; tile[b * 2] = 0; }
  var c = 0u;
  if id.y > 0 { c = 64; }
  tile[c] = 0;
  var d = 0u;
  while data[0] > 0 { tile[d] = 0; d = id.x; }
  set_twice = 0;
  set_twice = id.x;
  tile[set_twice] = 0;
  called_twice(0);
  called_twice(id.x);
}

// The load from level 1 has its level clamped too.
// args: --workgroup-zeroing off
// spirv-count: 18 UMin
