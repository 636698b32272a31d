// A store out of range is skipped, never clamped.
@group(0) @binding(0) var t: texture_storage_2d_array<rgba8unorm, write>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3u) {
  textureStore(t, vec2i(id.xy), id.z, vec4f(1));
}

// spirv-not: UMin
// args:
// spirv: OpULessThan %v3bool.*\n(%\w+) = OpAll.*\nOpSelectionMerge.*\nOpBranchConditional \1 (%\w+) .*\n\2 = OpLabel\nOpImageWrite
// args: --no-guard texture-bounds
// spirv: OpImageWrite
// spirv-not: OpBranch|ImageQuery
