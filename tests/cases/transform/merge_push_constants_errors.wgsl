// args: --index-base immediate:18
// error: the push-constant offset of the index base must be a multiple of 4, but it is 18
// args: --num-workgroups 65528
// error: at offset 65528, the number of workgroups ends past the limit of 65536 bytes of push constants
// args: --clamp-frag-depth 4294967292
// error: at offset 4294967292, the depth range ends past the limit of 65536 bytes of push constants
// args: --base-workgroup-id 24 --base-global-id 16
// error: in the push constants, the base workgroup id (bytes 24 to 35) overlaps the base global id (bytes 16 to 27)
// note: give the base workgroup id an offset of at least 28
// args: --base-global-id 8 -e without_data
// args: --base-global-id 12 --target-env vulkan1.0
// args: --base-global-id 8

var<immediate> data: vec3f;
//             ^^^^ error: in the push constants, the base global id (bytes 8 to 19) overlaps 'data' (bytes 0 to 11)
// note: give the base global id an offset of at least 12

@compute @workgroup_size(1)
fn with_data(@builtin(global_invocation_id) id: vec3u) { _ = data.x; }

@compute @workgroup_size(1)
fn without_data(@builtin(global_invocation_id) id: vec3u) {}
