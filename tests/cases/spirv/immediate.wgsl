// Each entry point has its own block of push constants.
struct Push { scale: f32, offset: vec2f }
var<immediate> push: Push;
var<immediate> color: vec4f;

@vertex
fn vertex() -> @builtin(position) vec4f { return vec4(push.offset, 0, push.scale); }

@fragment
fn fragment() -> @location(0) vec4f { return color; }

// spirv: OpMemberDecorate %\w+ 1 Offset 8
// spirv-count: 2 OpVariable .* PushConstant
// spirv-not: Binding
// args:
// args: --target-env vulkan1.2
