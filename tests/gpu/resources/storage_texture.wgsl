// Each dispatch adds the push constant to what the last one stored.

@group(0) @binding(0) var image: texture_storage_2d<r32sint, read_write>;
var<immediate> amount: i32;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3u) {
  textureStore(image, id.xy, textureLoad(image, id.xy) + amount);
}

// texture: image size=2x2 = 1 2 3 4
// push: i32 10
// dispatch: workgroups=2x2
// expect: image = 11 12 13 14
// push: i32 -20
// dispatch: workgroups=1x2
// expect: image = -9 12 -7 14
