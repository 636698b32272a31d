// Bases, derived ids, zeroing and the shader's own immediates all follow a specialized size.
// args: --spec-constants --base-workgroup-id 4 --num-workgroups 16 --base-global-id 28
// args: --spec-constants --base-workgroup-id 4 --num-workgroups 16 --base-global-id 28 --derive-compute-ids
// args: --spec-constants --base-workgroup-id 4 --num-workgroups 16 --base-global-id 28 --derive-compute-ids=global-id,local-id --target-env vulkan1.3
@id(0) override width = 1u;
override half = f32(width) / 2;
var<immediate> scale: u32;
var<workgroup> seen: buffer<width * 8>;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(width, 2)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(global_invocation_index) index: u32,
        @builtin(local_invocation_index) local: u32) {
  let mine = bufferView<u32>(&seen, local * 4);
  *mine += u32(half * 2);
  out[index] = *mine * scale + id.y * 100 + id.x;
}

// buffer: out size=48
// specialize: 0 = u32 3
// push: 1000  0 0 0  2 1 1  10 0 0
// dispatch:
// push: 1000  1 0 0  2 1 1  10 0 0
// dispatch:
// expect: out = 3010..3015 3110..3115
