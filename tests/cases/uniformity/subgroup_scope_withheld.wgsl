// args: --withhold subgroup_uniformity
enable subgroups;

@compute @workgroup_size(64)
fn main(@builtin(subgroup_id) id: u32) {
  if id == 0 { _ = subgroupAdd(1); }
  //               ^^^^^^^^^^^ error: 'subgroupAdd' needs uniform control flow
  // ^^^^^^^ note: this branch depends on 'id', which differs between invocations
  // note: call it before the branch, or allow this with '@diagnostic(off, subgroup_uniformity)'
}
