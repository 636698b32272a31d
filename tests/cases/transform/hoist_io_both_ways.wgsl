// args: --dump-after hoist-io
struct Colors { @location(0) a: vec4f, @location(1) b: f32 }
@fragment fn main(colors: Colors) -> Colors { return colors; }
