// args: --dump-after sample-mask
struct Output { @builtin(frag_depth) depth: f32, @builtin(sample_mask) mask: u32 }

@fragment fn main(@builtin(sample_mask) covered: u32) -> Output { return Output(0.5, covered & 5); }
