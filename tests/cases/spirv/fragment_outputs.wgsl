enable dual_source_blending;

struct Blend {
  @location(0) @blend_src(0) color: vec4f,
  @location(0) @blend_src(1) weight: vec4f,
  @builtin(sample_mask) mask: u32,
}

@fragment fn blend() -> Blend { return Blend(); }
@fragment fn depth() -> @builtin(frag_depth) f32 { return 0; }
@fragment fn nearer() -> @builtin(frag_depth, less) f32 { return 0; }
@fragment fn farther() -> @builtin(frag_depth, greater) f32 { return 1; }

// spirv: OriginUpperLeft
// args: -e blend
// spirv: OpDecorate (%\w+) Location 0\nOpDecorate \1 Index 0
// spirv: OpDecorate (%\w+) Location 0\nOpDecorate \1 Index 1
// spirv: OpTypePointer Output %_arr_uint_uint_1
// spirv-not: Depth
// args: -e depth
// spirv: DepthReplacing
// spirv-not: DepthLess|DepthGreater
// args: -e nearer
// spirv: DepthReplacing\n.*DepthLess
// args: -e farther
// spirv: DepthReplacing\n.*DepthGreater
