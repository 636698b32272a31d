// Vulkan discards a store that is out of range, so it has no guard.
@group(0) @binding(0) var t: texture_storage_2d_array<rgba8unorm, write>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3u) {
  textureStore(t, vec2i(id.xy), id.z, vec4f(1));
}

// spirv: OpImageWrite
// spirv-not: UMin|OpBranch|ImageQuery
