// args: --format wgsl
@group(4294967295u) @binding(2147483648u) var<uniform> scale: f32;

@fragment fn main() -> @location(0) f32 { return scale; }
