// A zeroed input takes its capability with it, and gets no base.

// args: --index-base zero
// spirv: OpCapability Geometry
// spirv: OpCapability SampleRateShading
// spirv: OpCapability DrawParameters
// spirv: OpCapability GroupNonUniform
// args: --index-base zero --zero-builtin instance_index,sample_index,primitive_index,subgroup_size
// spirv-count: 1 OpCapability
// spirv-count: 1 BuiltIn
// args: --target-env vulkan1.0 --zero-builtin subgroup_size
// spirv-not: GroupNonUniform

enable primitive_index, subgroups;

@vertex
fn place(@builtin(instance_index) i: u32) -> @builtin(position) vec4f { return vec4(f32(i)); }

@fragment
fn shade(@builtin(sample_index) sample: u32, @builtin(primitive_index) primitive: u32,
         @builtin(subgroup_size) size: u32) -> @location(0) u32 {
  return sample + primitive + size;
}
