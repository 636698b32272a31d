// An index is clamped in every address space. Each array has its own length, to tell them apart.
var<private> in_private: array<u32, 11>;
var<workgroup> in_workgroup: array<u32, 12>;
@group(0) @binding(0) var<uniform> in_uniform: array<vec4u, 13>;
@group(0) @binding(1) var<storage, read_write> in_storage: array<u32, 14>;
var<immediate> in_immediate: vec4u;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u) {
  var in_function: array<u32, 15>;
  let i = id.x;
  in_private[i] = in_workgroup[i] + in_uniform[i].x;
  in_storage[i] = in_function[i32(i)] + in_immediate[i];
}

// args:
// spirv: (%\w+) = OpExtInst %uint %\w+ UMin %\w+ %uint_10\n.*OpAccessChain %_ptr_Private_uint .* \1$
// spirv: (%\w+) = OpExtInst %uint %\w+ UMin %\w+ %uint_11\n.*OpAccessChain %_ptr_Workgroup_uint .* \1$
// spirv: (%\w+) = OpExtInst %uint %\w+ UMin %\w+ %uint_12\n.*OpAccessChain %_ptr_Uniform_v4uint .* \1$
// spirv: (%\w+) = OpExtInst %uint %\w+ UMin %\w+ %uint_13\n.*OpAccessChain %_ptr_StorageBuffer_uint .* \1$
// spirv: (%\w+) = OpExtInst %uint %\w+ UMin %\w+ %uint_14\n.*OpAccessChain %_ptr_Function_uint .* \1$
// spirv: (%\w+) = OpExtInst %uint %\w+ UMin %\w+ %uint_3\n.*OpVectorExtractDynamic %uint .* \1$
// args: --no-guard runtime-bounds
// spirv-count: 6 UMin
// args: --no-guard fixed-bounds
// spirv-not: UMin
