// Each kind of memory that holds an f16 has its own capability. Uniforms and immediates are read as
// words unless the host has the feature.
enable f16;
@group(0) @binding(0) var<storage> stored: f16;
@group(0) @binding(1) var<uniform> uniform_value: f16;
var<immediate> pushed: f16;

@fragment fn arithmetic(@location(0) x: f32) -> @location(0) f32 { return f32(f16(x)); }
@fragment fn in_storage() -> @location(0) f32 { return f32(stored); }
@fragment fn in_uniform() -> @location(0) f32 { return f32(uniform_value); }
@fragment fn in_immediate() -> @location(0) f32 { return f32(pushed); }
@fragment fn in_output() -> @location(0) f16 { return 1; }

// spirv: OpCapability Float16
// args: -e arithmetic
// spirv-count: 2 OpCapability
// args: -e in_storage
// spirv: OpCapability StorageBuffer16BitAccess
// spirv-count: 3 OpCapability
// spirv-not: OpExtension
// args: -e in_storage --target-env vulkan1.0
// spirv: OpExtension "SPV_KHR_16bit_storage"
// args: -e in_uniform
// spirv-count: 2 OpCapability
// args: -e in_uniform --device-feature 16-bit-uniform
// spirv: OpCapability (UniformAndStorageBuffer16BitAccess|StorageUniform16)
// args: -e in_immediate
// spirv-count: 2 OpCapability
// args: -e in_immediate --device-feature 16-bit-push-constant
// spirv: OpCapability StoragePushConstant16
// args: -e in_output --device-feature 16-bit-input-output
// spirv: OpCapability StorageInputOutput16
