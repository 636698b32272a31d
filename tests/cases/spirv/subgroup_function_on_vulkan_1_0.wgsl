// args: --target-env vulkan1.0
enable subgroups;

@compute @workgroup_size(1)
fn main() {
  _ = subgroupAdd(1u);
  //  ^^^^^^^^^^^^^^^ error: 'subgroupAdd' needs subgroups, which the target vulkan1.0 does not have; use vulkan1.1 or later
  _ = subgroupElect();
}
