requires fragment_depth;

struct Far { @builtin(frag_depth, greater,) depth: f32 }

@fragment fn nearer() -> @builtin(frag_depth, less) f32 { return 0; }
@fragment fn farther() -> Far { return Far(1); }
@fragment fn anywhere() -> @builtin(frag_depth) f32 { return 0.5; }

// spirv-count: 3 DepthReplacing
// spirv-count: 1 DepthLess
// spirv-count: 1 DepthGreater
