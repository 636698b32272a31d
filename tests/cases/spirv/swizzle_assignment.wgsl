// The vector is read once and written once, and not read at all if the view is the whole of it.

// spirv-count: 1 OpLoad %v4float
// spirv-count: 0 OpLoad %v3float
// spirv-count: 2 OpStore

@group(0) @binding(0) var<storage, read_write> part: vec4f;
@group(0) @binding(1) var<storage, read_write> whole: vec3f;

@compute @workgroup_size(1) fn main() {
  part.wx = vec2(1, 2);
  whole.zxy = vec3(1, 2, 3);
}
