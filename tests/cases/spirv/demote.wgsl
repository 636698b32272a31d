@fragment
fn main(@location(0) x: f32) -> @location(0) f32 {
  if x < 0 { discard; }
  return dpdx(x);
}

// args: --device-feature demote-to-helper
// spirv: OpExtension "SPV_EXT_demote_to_helper_invocation"
// spirv: OpDemoteToHelperInvocation
// args: --target-env vulkan1.3
// spirv: OpCapability DemoteToHelperInvocation
// spirv-not: OpExtension
// args:
// spirv: OpKill
// spirv-not: Demote
// args: --target-env vulkan1.3 --discard emulate
// spirv: OpTerminateInvocation
