@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;

@fragment
fn main(@location(0) v: vec3f) -> @location(0) vec4f {
  return textureSampleBias(t, s, v.xy, v.z) + textureSampleBias(t, s, v.xy, 16) +
         textureSampleBias(t, s, v.xy, -16);
}

// args:
// spirv: (%\w+) = OpExtInst .* NClamp %\w+ %float_n16 %float_15_98\d*\n.*OpImageSampleImplicitLod .* Bias \1$
// spirv: (%\w+) = OpExtInst .* NClamp %float_16 .*\n.*OpImageSampleImplicitLod .* Bias \1$
// spirv: Bias %float_n16$
// args: --no-guard sample-bias
// spirv-not: NClamp
