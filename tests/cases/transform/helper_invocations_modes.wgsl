// Lavapipe hides an early kill, so its place is checked here: after the derivative and the store.

// spirv-not: BuiltIn HelperInvocation
// args:
// spirv: OpDPdx
// spirv: OpLogicalNot|OpBranchConditional
// spirv: OpKill
// spirv-count: 1 OpKill
// spirv-not: Demote
// args: --target-env vulkan1.3 --discard emulate
// spirv: OpDPdx
// spirv: OpTerminateInvocation
// spirv-not: Demote
// args: --target-env vulkan1.3
// spirv: OpDemoteToHelperInvocation
// spirv: OpDPdx
// spirv-not: OpKill|OpTerminateInvocation
// args: --discard demote
// spirv: SPV_EXT_demote_to_helper_invocation
// spirv-not: OpKill

@group(0) @binding(0) var<storage, read_write> slope: f32;

@fragment
fn main(@location(0) x: f32) {
  if x < 0 { discard; }
  slope = dpdx(x);
}
