struct A { @builtin(clip_distances) a: array<f32, 1> }
//                  ^^^^^^^^^^^^^^ error: 'clip_distances' needs 'enable clip_distances;' at the top of the module
struct B { @builtin(primitive_index) a: u32 }
//                  ^^^^^^^^^^^^^^^ error: 'primitive_index' needs 'enable primitive_index;' at the top of the module
struct C { @location(0) @blend_src(0) a: f32, @location(0) @blend_src(1) b: f32 }
//                      ^^^^^^^^^^^^^ error: '@blend_src' needs 'enable dual_source_blending;' at the top of the module

@compute @workgroup_size(8) @subgroup_size(8)
//                          ^^^^^^^^^^^^^^^^^ error: '@subgroup_size' needs 'enable subgroup_size_control;' at the top of the module
fn main() {
  _ = subgroupElect();
  //  ^^^^^^^^^^^^^ error: 'subgroupElect' needs 'enable subgroups;' at the top of the module
  _ = 1.5h;
  //  ^^^^ error: 'f16' needs 'enable f16;' at the top of the module
  // Each extension is asked for once.
  var half: f16;
}
