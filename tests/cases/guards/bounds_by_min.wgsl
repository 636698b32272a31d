// The shader's own `min` does the guard's work on an unsigned index, but not on a signed one.
@group(0) @binding(0) var<storage, read_write> a: array<i32, 16>;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u) {
  a[min(id.x, 9)] = a[min(a[0], 9)];
}

// spirv-count: 1 UMin %\w+ %uint_9
// spirv-count: 1 UMin %\w+ %uint_15
// spirv: (%\w+) = OpExtInst .* SMin .*\n(%\w+) = OpBitcast %uint \1\n.* UMin \2 %uint_15
