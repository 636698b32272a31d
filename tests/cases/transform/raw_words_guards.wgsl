// An index is clamped against its own array, and a view against its variable.
@group(0) @binding(0) var<storage, read_write> data: buffer<64>;

@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
  let n = id.x;
  bufferView<array<u32, 4>>(&data, n)[n] = 1;
}

// args:
// spirv: UMin %\w+ %uint_3\b
// spirv: UMin %\w+ %uint_15\b

// args: --no-guard fixed-bounds
// spirv-count: 1 UMin
// spirv: UMin %\w+ %uint_15\b

// args: --no-guard fixed-bounds,runtime-bounds
// spirv-not: UMin
