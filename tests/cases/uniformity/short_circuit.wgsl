@group(0) @binding(0) var shadows: texture_depth_2d;
@group(0) @binding(1) var compare: sampler_comparison;

@fragment
fn main(@builtin(front_facing) front: bool) {
  _ = front && textureSampleCompare(shadows, compare, vec2f(), 0.5) > 0;
  //           ^^^^^^^^^^^^^^^^^^^^ error: 'textureSampleCompare' needs uniform control flow
  //  ^^^^^ note: whether the right side of '&&' runs depends on 'front', which differs between invocations
  // note: call it before the branch, or use 'textureSampleCompareLevel'
}
