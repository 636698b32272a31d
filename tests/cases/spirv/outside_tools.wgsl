// wgpu refuses a minimum whose operands differ in sign, and a logical operation on vectors.
@group(0) @binding(0) var layers: texture_2d_array<f32>;
@group(0) @binding(1) var<storage> values: array<vec4f>;

@fragment
fn main(@location(0) @interpolate(flat) at: vec2i) -> @location(0) vec4f {
  let inside = ((at > vec2(0)) & (at < vec2(9))) | (at == vec2(20));
  return textureLoad(layers, select(at, at.yx, inside), at.x, at.y) + values[at.x];
}

// spirv-count: 2 (%\w+) = OpBitcast %uint .*\n(?:.*\n){0,2}?.* UMin \1
// spirv: OpCompositeConstruct %v3uint
// spirv-not: OpLogical(And|Or)
